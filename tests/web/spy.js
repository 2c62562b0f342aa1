/**
 * Runs in the page before the game does. It changes nothing, and records when each frame is drawn and
 * what goes to the speakers. See types/spy.d.ts.
 */
export function installSpy() {
  /** @type {number[]} */
  const frames = [];
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    // The microtask runs once the game has finished the frame that this call begins.
    queueMicrotask(() => frames.push(performance.now()));
    clear.call(this, mask);
  };

  /** @type {AnalyserNode | undefined} */
  let analyser;
  /** @type {(this: AudioNode, destination: AudioNode) => AudioNode} */
  const connect = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    /** @type {typeof connect} */
    connect(destination) {
      analyser = new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, analyser);
      return connect.call(this, destination);
    },
  });

  window.spy = {
    frames,
    millisecondsSinceFrame: () => performance.now() - (frames.at(-1) ?? NaN),
    peak() {
      const samples = new Float32Array(analyser?.fftSize ?? 0);
      analyser?.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    },
  };
}
