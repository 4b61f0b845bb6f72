import * as words from "./words.js";
const MOST_PIXELS = 4096 * 4096;
const SCALED_SIDE = 2100;
export async function open(file, onSolve) {
const picture = await decoded(file);
if (picture) return show(picture, onSolve);
const found = await read({ bytes: new Uint8Array(await file.arrayBuffer()) });
if (found.complaint) throw found.complaint;
return { note: found.note, parcel: found.parcel };
}
async function read(request) {
const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module", name: document.documentElement.lang });
worker.postMessage(request);
const found = await new Promise((resolve) => {
worker.onmessage = (event) => resolve(event.data);
worker.onerror = () => resolve(null);
});
worker.terminate();
return found ?? { complaint: words.photoUnread() };
}
function newPen(width, height) {
const canvas = Object.assign(document.createElement("canvas"), { width, height });
return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
async function decoded(file) {
const isSvg = file.type === "image/svg+xml" || /^\s*<[^]*<?svg\s/.test(await file.slice(0, 8192).text());
if (isSvg) {
const { complaint } = await read({ svg: new Uint8Array(await file.arrayBuffer()) });
if (complaint) throw complaint;
}
const image = new Image();
image.src = URL.createObjectURL(isSvg ? new Blob([file], { type: "image/svg+xml" }) : file);
await new Promise((resolve) => (image.onload = image.onerror = resolve));
URL.revokeObjectURL(image.src);
const { naturalWidth: width, naturalHeight: height } = image;
if (!width || !height) return;
const scale = isSvg || width * height > MOST_PIXELS ? SCALED_SIDE / Math.max(width, height) : 1;
const pen = newPen(Math.ceil(width * scale), Math.ceil(height * scale));
pen.imageSmoothingQuality = "high";
pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
return pen;
}
async function loadStyle() {
if (document.getElementById("photo-style")) return;
const link = Object.assign(document.createElement("link"), { id: "photo-style", rel: "stylesheet", href: "reader-view.css" });
document.head.append(link);
await new Promise((resolve) => (link.onload = link.onerror = resolve));
}
async function show(source, onSolve) {
await loadStyle();
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("files"));
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("photo-view"));
const view = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
dialog.append(view);
dialog.showModal();
const photo = new Photo(view, source);
let chosen;
photo.button("solve").addEventListener("click", () => photo.found && onSolve(photo.found));
photo.button("close").onclick = () => dialog.close();
photo.button("play").onclick = () => {
chosen = photo.chosen();
dialog.close();
};
photo.look();
await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
view.remove();
return chosen;
}
class Photo {
found;
ends = [];
cursor;
isAsking = false;
isBusy = false;
isSolved = false;
constructor(view, source) {
this.view = view;
this.source = source;
this.canvas = /** @type {HTMLCanvasElement} */ (view.querySelector("canvas"));
const { width, height } = source.canvas;
this.zoom = SCALED_SIDE / Math.max(width, height);
Object.assign(this.canvas, { width: Math.ceil(width * this.zoom), height: Math.ceil(height * this.zoom) });
this.canvas.onclick = ({ clientX, clientY }) => {
const box = this.canvas.getBoundingClientRect();
this.tap(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
};
this.canvas.onkeydown = (event) => this.press(event);
this.button("ends").onclick = () => this.ask(words.photoTapEnds());
this.button("solve").onclick = () => {
this.isSolved = true;
this.say(words.photoSolved());
};
}
button(name) {
return /** @type {HTMLButtonElement} */ (this.view.querySelector(`[name=${name}]`));
}
async look() {
Object.assign(this, { found: undefined, isAsking: false, isBusy: true, isSolved: false });
this.say(words.photoLooking());
const picture = this.source.getImageData(0, 0, this.source.canvas.width, this.source.canvas.height);
const found = await read({ picture, ends: this.ends });
this.isBusy = false;
const sentence = found.complaint.replace(/^./, (first) => first.toUpperCase());
if (found.needs_ends) return this.ask(sentence);
if (found.complaint) return this.say(sentence);
if (!found.way.length) return this.ask(words.photoNoWay());
this.found = found;
this.ends = [...found.way.slice(0, 2), ...found.way.slice(-2)];
this.say(words.photoFound());
this.button("solve").focus();
}
ask(line) {
Object.assign(this, { found: undefined, ends: [], isAsking: true, isSolved: false });
this.say(line);
this.canvas.focus();
}
tap(x, y) {
if (!this.isAsking) return;
this.ends.push(Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y)));
if (this.ends.length === 2) this.say(words.photoTapGoal());
else this.look();
}
press(event) {
const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
if (!this.isAsking || !(way || event.key === "Enter")) return;
event.preventDefault();
const size = [this.source.canvas.width, this.source.canvas.height];
const step = Math.max(...size) / (event.shiftKey ? 20 : 100);
const at = this.cursor ?? size.map((side) => side / 2);
this.cursor = at.map((place, axis) => Math.min(Math.max(place + (way?.[axis] ?? 0) * step, 0), size[axis] - 1));
if (way) this.draw();
else this.tap(this.cursor[0], this.cursor[1]);
}
say(line) {
/** @type {HTMLElement} */ (this.view.querySelector("p")).textContent = line;
this.button("solve").disabled = this.button("play").disabled = !this.found;
this.button("ends").disabled = this.isBusy;
this.draw();
}
draw() {
const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
const unit = SCALED_SIDE / 200 / this.zoom;
pen.setTransform(this.zoom, 0, 0, this.zoom, 0, 0);
pen.clearRect(0, 0, this.source.canvas.width, this.source.canvas.height);
pen.drawImage(this.source.canvas, 0, 0);
Object.assign(pen, { lineWidth: unit, lineJoin: "round", strokeStyle: "#e22030" });
const way = (this.isSolved && this.found?.way) || [];
pen.beginPath();
for (let index = 0; index < way.length; index += 2) pen.lineTo(way[index], way[index + 1]);
pen.stroke();
const cursor = (this.isAsking && this.cursor) || [];
const dots = { "#1a9850": this.ends.slice(0, 2), "#d7301f": this.ends.slice(2), "#2f7de1": cursor };
for (const [colour, [x, y]] of Object.entries(dots).filter(([, place]) => place.length)) {
Object.assign(pen, { fillStyle: colour, strokeStyle: "white", lineWidth: unit / 2 });
pen.beginPath();
pen.arc(x, y, unit * 2.5, 0, 2 * Math.PI);
pen.fill();
pen.stroke();
}
}
chosen() {
if (!this.found) return;
const { parcel, backdrop, backdrop_width } = this.found;
const pixels = new ImageData(new Uint8ClampedArray(backdrop), backdrop_width);
const pen = newPen(pixels.width, pixels.height);
pen.putImageData(pixels, 0, 0);
return { note: "", parcel, backdrop: pen.canvas };
}
}
