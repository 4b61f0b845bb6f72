// A puzzle's fewest moves, as key presses.

import { hedgerow } from "./game.js";

export const pathOf = (code) => JSON.parse(hedgerow("solve", code, "--json")).path;

/** Each move of the fewest, as a step across and down. A wait is neither. */
export function movesOf(code) {
  const path = pathOf(code);
  return path.slice(1).map(([x, y], index) => [Math.sign(x - path[index][0]), Math.sign(y - path[index][1])]);
}

export const keyFor = ([x, y]) => (x ? (x > 0 ? "d" : "a") : y ? (y > 0 ? "s" : "w") : ".");

export async function pressThrough(game) {
  for (const move of movesOf(await game.code())) await game.page.keyboard.press(keyFor(move));
}
