// How the game opens files. The readers of mazes are not loaded until one is opened.

/**
 * @param {File} file
 * @param {(maze: object) => void} onSolve
 */
export async function openFile(file, onSolve) {
  return (await import("./reader-view.js")).open(file, onSolve);
}

/** @param {string} parcel */
export async function svgOf(parcel) {
  const reader = await import("./reader.js");
  await reader.default();
  return reader.draw_svg(parcel);
}

/**
 * Unlike `file.text()`, this goes by a byte order mark, so a save that became UTF-16 still opens.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
