// The game's way to the readers, which are not loaded until a file is opened.

/** @param {File} file */
export async function openFile(file) {
  return (await import("./photo.js")).open(file);
}
