const FRAMES_IN_THE_PAGE = 4096;
export async function loadSynth(context) {
const wasm = await (await fetch("synth.wasm")).arrayBuffer();
if (context.audioWorklet) {
await context.audioWorklet.addModule("worklet.js");
return (firstCues) => {
const node = new AudioWorkletNode(context, "hedgerow", { outputChannelCount: [2], processorOptions: [wasm, firstCues] });
node.connect(context.destination);
return node.port;
};
}
const { Synth } = await import("./worklet.js");
return (firstCues) => {
const { port1, port2 } = new MessageChannel();
const synth = new Synth(wasm, firstCues, context.sampleRate, port1);
const node = context.createScriptProcessor(FRAMES_IN_THE_PAGE, 0, 2);
node.onaudioprocess = ({ outputBuffer }) => synth.fill(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
node.connect(context.destination);
return port2;
};
}
