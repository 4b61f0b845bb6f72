const FRAMES = 128;
export class Synth {
constructor(wasm, firstCues, sampleRate, port) {
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
this.exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
const address = this.exports.start(sampleRate);
this.block = new Float32Array(this.exports.memory.buffer, address, 2 * FRAMES);
firstCues.forEach((cue) => this.exports.cue(...cue));
port.onmessage = ({ data }) => this.exports.cue(data[0], data[1], data[2]);
}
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
constructor({ processorOptions: [wasm, firstCues] }) {
super();
this.synth = new Synth(wasm, firstCues, sampleRate, this.port);
}
process(_inputs, [[left, right]]) {
this.synth.fill(left, right);
return true;
}
}
registerProcessor("hedgerow", Player);
}
