import load, { check_svg, learn, read_file, read_picture } from "./reader.js";
import { openTable } from "./tables.js";
self.onmessage = async ({ data: { svg, bytes, picture, ends } }) => {
try {
const [{ table }] = await Promise.all([openTable("reader-", self.name), load()]);
learn(table);
const readFile = () => (svg ? check_svg(svg) : read_file(bytes));
const found = picture ? read_picture(picture.width, picture.height, picture.data, ends) : readFile();
const { complaint, needs_ends, note, parcel, way, backdrop, backdrop_width } = found;
self.postMessage({ complaint, needs_ends, note, parcel, way, backdrop, backdrop_width });
} catch {
self.postMessage(null);
}
};
