// Runs the synthesiser on the audio thread, where a slow frame cannot hold it up.

/**
 * What worklet/synth.rs exports.
 * @typedef {object} Synth
 * @property {WebAssembly.Memory} memory
 * @property {(sampleRate: number) => number} start
 * @property {(tag: number, first: number, second: number) => void} cue
 * @property {() => void} fill
 */

const FRAMES = 128;

class Player extends AudioWorkletProcessor {
  /** @param {{ processorOptions: [ArrayBuffer, [number, number, number][]] }} options */
  constructor({ processorOptions: [wasm, firstCues] }) {
    super();
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
    this.synth = /** @type {Synth} */ (/** @type {unknown} */ (exports));
    const address = this.synth.start(sampleRate);
    // Only `start` allocates, so the memory does not move after this.
    this.block = new Float32Array(this.synth.memory.buffer, address, 2 * FRAMES);
    firstCues.forEach((cue) => this.synth.cue(...cue));
    this.port.onmessage = ({ data }) => this.synth.cue(data[0], data[1], data[2]);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    const [left, right] = outputs[0];
    this.synth.fill();
    for (let frame = 0; frame < FRAMES; frame++) {
      left[frame] = this.block[2 * frame];
      right[frame] = this.block[2 * frame + 1];
    }
    return true;
  }
}

registerProcessor("hedgerow", Player);
