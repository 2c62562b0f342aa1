// The audio worklet: a second instance of the wasm module, of which only the mixer is used.

import { link } from "./link.js";

/** @typedef {{ memory: WebAssembly.Memory, play_block(sampleRate: number): void }} MixerExports */

/** Feeds the page's sound commands to the mixer, and its samples to Web Audio. */
class Speaker extends AudioWorkletProcessor {
  /** @type {Uint8Array[]} */
  commands = [];
  /** @type {Float32Array[]} The channels of the block that is being filled. */
  output = [];

  /** @param {{ processorOptions: { program: WebAssembly.Module } }} options */
  constructor({ processorOptions: { program } }) {
    super();
    const speaker = { receive: this.receive.bind(this), play: this.play.bind(this) };
    this.mixer = /** @type {MixerExports} */ (new WebAssembly.Instance(program, link(program, { speaker })).exports);
    this.port.onmessage = (message) => this.commands.push(message.data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   * @returns {boolean} Whether to keep running.
   */
  process(_inputs, [output]) {
    this.output = output;
    this.mixer.play_block(sampleRate);
    return true;
  }

  /**
   * Copies the oldest command into wasm memory.
   * @param {number} address
   * @param {number} capacity In bytes.
   * @returns {number} Its length, or 0 if there was none.
   */
  receive(address, capacity) {
    const command = this.commands.shift();
    if (!command) return 0;
    new Uint8Array(this.mixer.memory.buffer, address, capacity).set(command);
    return command.length;
  }

  /**
   * The mixer interleaves left and right, and Web Audio wants separate channels.
   * @param {number} address
   * @param {number} count Of samples.
   */
  play(address, count) {
    const samples = new Float32Array(this.mixer.memory.buffer, address, count);
    const [left, right] = this.output;
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame];
      right[frame] = samples[2 * frame + 1];
    }
  }
}

registerProcessor("speaker", Speaker);
