// The synthesiser, as cues in and samples out. As a worklet it runs on the audio thread, where a slow
// frame cannot hold it up.

/** @typedef {[number, number, number]} Cue */

/**
 * What worklet/synth.rs exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(sampleRate: number) => number} start
 * @property {(tag: number, first: number, second: number) => void} cue
 * @property {() => void} fill
 */

const FRAMES = 128;

export class Synth {
  /**
   * @param {ArrayBuffer} wasm
   * @param {Cue[]} firstCues
   * @param {number} sampleRate
   * @param {MessagePort} port for later cues
   */
  constructor(wasm, firstCues, sampleRate, port) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
    this.exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    const address = this.exports.start(sampleRate);
    // Only `start` allocates, so the memory does not move after this.
    this.block = new Float32Array(this.exports.memory.buffer, address, 2 * FRAMES);
    firstCues.forEach((cue) => this.exports.cue(...cue));
    port.onmessage = ({ data }) => this.exports.cue(data[0], data[1], data[2]);
  }

  /**
   * Both must hold a multiple of 128 frames.
   * @param {Float32Array} left
   * @param {Float32Array} right
   */
  fill(left, right) {
    for (let frame = 0; frame < left.length; frame++) {
      const place = 2 * (frame % FRAMES);
      if (place === 0) this.exports.fill();
      left[frame] = this.block[place];
      right[frame] = this.block[place + 1];
    }
  }
}

if ("registerProcessor" in globalThis) {
  class Player extends AudioWorkletProcessor {
    /** @param {{ processorOptions: [ArrayBuffer, Cue[]] }} options */
    constructor({ processorOptions: [wasm, firstCues] }) {
      super();
      this.synth = new Synth(wasm, firstCues, sampleRate, this.port);
    }

    /**
     * @param {Float32Array[][]} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, [[left, right]]) {
      this.synth.fill(left, right);
      return true;
    }
  }
  registerProcessor("hedgerow", Player);
}
