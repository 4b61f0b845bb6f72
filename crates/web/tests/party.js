// A room's devices: pages in browsers of their own, and terminals on pipes. All keep real time.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game, chart, expect } from "./game.js";

/** A page that overhears its own link, so that a test can know the round's maze. */
export async function device(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce", ...options });
  const game = new Game(await context.newPage(), url);
  game.page.on("pageerror", (error) => expect.soft(error.message).toBeUndefined());
  game.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (game.room = JSON.parse(payload).snapshot ?? game.room)));
  await game.open("", { realTime: true, stay: true });
  return game;
}

export const onScreen = (game, screen) => expect(game.page.locator("body")).toHaveAttribute("data-screen", screen, { timeout: 60_000 });

/** A press that comes as a screen opens is taken for a slip. */
export async function press(game, ...ids) {
  for (const id of ids) {
    await game.pass(700);
    await game.choose(id);
  }
}

/** Opens a room with one gentle round of each of these kinds, and gives the address to join. */
export async function host(game, kinds) {
  await game.tool("Menu");
  await press(game, "open-together", "party-open");
  await expect(game.page.locator("#room-code")).toHaveText(/^[A-Z]{5}$/);
  await press(game, "open-rounds");
  await game.pass(700);
  const usual = ["race", "torch", "puzzle", "inside"];
  const turned = [...kinds.filter((it) => !usual.includes(it)), ...usual.filter((it) => !kinds.includes(it))];
  for (const kind of turned) await game.choose(`party-kind-${kind}`);
  const less = (id) => game.press(game.row(id).locator(".less"));
  await less("party-difficulty");
  while ((await game.row("party-howmany").locator(".value").textContent()) !== `${kinds.length}`) await less("party-howmany");
  await press(game, "back");
  return game.page.locator("#room-address").textContent();
}

/** The points of the compass along the shortest way through a maze of squares. */
export function wayThrough(code) {
  const { centres, onward, start } = chart(code);
  const points = [];
  for (let cell = start; onward.get(cell) !== cell; cell = onward.get(cell)) {
    const [x, y] = centres[onward.get(cell)].map((it, axis) => it - centres[cell][axis]);
    points.push(x ? (x > 0 ? "east" : "west") : y > 0 ? "south" : "north");
  }
  return points;
}

export function terminal(url, env = {}) {
  const home = { HEDGEROW_HOME: mkdtempSync(join(tmpdir(), "hedgerow-")), LANGUAGE: "en" };
  const child = spawn(process.env.HEDGEROW, ["join", url, "--spoken", "--step"], { env: { ...process.env, ...home, ...env } });
  const seat = { child, said: "", ended: once(child, "close"), type: (lines) => child.stdin.write(`${lines.join("\n")}\n`) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (seat.said += text));
  return seat;
}
