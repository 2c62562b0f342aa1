// The globals that the tests add to the page.

/** What spy.js has seen. */
declare var spy: {
  /** When each frame was finished, by `performance.now()`. */
  frames: number[];
  millisecondsSinceFrame(): number;
  /** The loudest sample of the last two thirds of a second. */
  peak(): number;
};

/** The game's clock, once `Tab.stopClock` has taken it over. */
declare var stoppedAt: number;
