// Runs in the page before the game does. It changes nothing, and notes what the browser is given:
// when each frame is drawn, and the sound that goes to the speakers.

export function listenIn() {
  const frames = [];
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    // The microtask runs once the game has finished the frame that this call begins.
    queueMicrotask(() => frames.push(performance.now()));
    clear.call(this, mask);
  };

  let ear;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (destination) {
    ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
    return connect.call(this, destination);
  };

  window.spy = {
    frames,
    millisecondsSinceFrame: () => performance.now() - frames.at(-1),
    // The loudest sample of the last two thirds of a second.
    peak() {
      const samples = new Float32Array(ear?.fftSize ?? 0);
      ear?.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    },
  };
}
