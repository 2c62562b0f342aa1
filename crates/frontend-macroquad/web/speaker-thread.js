// Runs on the audio thread: a second instance of the program, of which only the mixer is used.

import { link } from "./link.js";

class Speaker extends AudioWorkletProcessor {
  commands = [];

  constructor({ processorOptions: { program } }) {
    super();
    const speaker = {
      receive: (room) => this.receive(room),
      play: (samples, count) => this.play(samples, count),
    };
    this.rust = new WebAssembly.Instance(program, link(program, { speaker })).exports;
    this.port.onmessage = (message) => this.commands.push(message.data);
  }

  process(_inputs, [output]) {
    this.output = output;
    this.rust.play_block(sampleRate);
    return true;
  }

  receive(room) {
    const command = this.commands.shift();
    if (command) new Uint8Array(this.rust.memory.buffer).set(command, room);
    return command !== undefined;
  }

  // The mixer interleaves left and right, and Web Audio wants them apart.
  play(address, count) {
    const samples = new Float32Array(this.rust.memory.buffer, address, count);
    const [left, right] = this.output;
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame];
      right[frame] = samples[2 * frame + 1];
    }
  }
}

registerProcessor("speaker", Speaker);
