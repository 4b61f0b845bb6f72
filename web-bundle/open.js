export async function openFile(file, onSolve) {
return (await import("./reader-view.js")).open(file, onSolve);
}
export async function svgOf(parcel) {
const reader = await import("./reader.js");
await reader.default();
return reader.draw_svg(parcel);
}
export function textOf(file) {
return new Promise((resolve, reject) => {
const reader = new FileReader();
reader.onload = () => resolve(String(reader.result));
reader.onerror = () => reject(reader.error);
reader.readAsText(file);
});
}
