const NO_LETTERS = ["\u0378", "\u{10fffd}"];
export function drawWord(word, isBold, em, baseline, height) {
const canvas = new OffscreenCanvas(1, height);
const pen = canvas.getContext("2d", { willReadFrequently: true });
if (!pen) return;
const font = `${isBold ? "bold " : ""}${em}px sans-serif`;
pen.font = font;
const look = (letter) => {
const { width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight } = pen.measureText(letter);
return [width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxRight].join();
};
const boxes = NO_LETTERS.map(look);
if ([...word].some((letter) => boxes.includes(look(letter)))) return;
canvas.width = Math.round(pen.measureText(word).width) + 2 * em;
pen.font = font;
pen.fillText(word, em, baseline);
const { data } = pen.getImageData(0, 0, canvas.width, height);
const ink = new Uint8Array(data.length / 4);
for (let pixel = 0; pixel < ink.length; pixel++) ink[pixel] = data[4 * pixel + 3];
return ink;
}
