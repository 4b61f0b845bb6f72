// The worker that reads one file or picture, so that the page never freezes.

import load, { read_file, read_picture } from "./reader.js";

self.onmessage = async ({ data: { bytes, picture, ends } }) => {
  try {
    await load();
    const found = bytes ? read_file(bytes) : read_picture(picture.width, picture.height, picture.data, ends);
    const { complaint, needs_ends, note, code, facts, walls, way, backdrop, backdrop_width } = found;
    self.postMessage({ complaint, needs_ends, note, code, facts, walls, way, backdrop, backdrop_width });
  } catch {
    self.postMessage(null);
  }
};
