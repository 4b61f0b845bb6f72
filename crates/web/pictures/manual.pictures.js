// The pictures of the README and the manual. `cargo xtask pictures` runs this.

import { readFileSync } from "node:fs";
import { PHONE, codeOf, hedgerow, test } from "../tests/game.js";
import { Terminal, paint } from "./terminal.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ game: any, page: Page }} Scene The `game` is that of tests/game.js. */

const IMAGES = "../../docs/images";
/** The xtask joins the frames in this folder, and gives each this many milliseconds. */
const { FRAMES, FRAME_MILLISECONDS } = process.env;
const WIDE = { width: 960, height: 576 };

/** Each is won by planting its one seed, and never needs a wait. */
const LIVING_BOARDS = { ice: "AMD25H22E2ZSDFFPCA685809MNMRN7JJM1G97F", minotaur: "AMD25H21P4QSFYA95A6PKTEAHY060T" };

/**
 * The link to a level of the journey, or a stage of the adventure.
 * @param {"journey" | "adventure"} list
 * @param {number} number
 */
function linkTo(list, number) {
  const rows = readFileSync(`../game/src/content/${list}.txt`, "utf8").split("\n").filter((row) => /^\w/.test(row));
  const [, ...columns] = rows[number - 1].split("|").map((column) => column.trim());
  const [code, terms] = list === "journey" ? columns : [columns[1], columns[0]];
  return terms === "easy" ? code : `${code}.${terms}`;
}

/**
 * Opens the page as a player who has won the first 40 levels, and so many stages.
 * @param {Scene} scene
 * @param {string} link
 * @param {object} settings
 * @param {number} stages
 */
async function visit({ game, page }, link, settings = {}, stages = 48) {
  /** @param {number} length */
  const won = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [index + 1, 3]));
  const files = { "save.json": { version: 2, progress: { stars: won(40), stages: won(stages) } }, "settings.json": { version: 2, settings } };
  await page.addInitScript((files) => {
    for (const [name, content] of Object.entries(files)) localStorage.setItem(`hedgerow/${name}`, JSON.stringify(content));
  }, files);
  await game.open(link);
}

/**
 * Rolls along the shortest way for so many frames, or to its end.
 * @param {Scene} scene
 * @param {number} frames
 */
async function roll({ game, page }, frames) {
  const isInside = (await page.locator("#hud").textContent())?.includes("Facing");
  /** @param {number} angle */
  const fromInside = async (angle) => {
    const facing = (await game.whereabouts())[5];
    const turn = Math.atan2(Math.sin(angle - facing), Math.cos(angle - facing));
    const keys = { ArrowUp: Math.abs(turn) < 0.9, ArrowRight: turn > 0.2, ArrowLeft: turn < -0.2 };
    await game.hold(Object.entries(keys).filter(([, isHeld]) => isHeld).map(([key]) => key));
  };
  await game.playThrough(isInside ? fromInside : undefined, frames);
}

/**
 * The key for each move of a solution, in a maze of squares or tiles. A move that stays put plants.
 * @param {string} code
 */
function solution(code) {
  /** @type {number[][]} */
  const stops = JSON.parse(hedgerow("solve", code, "--json")).path;
  return stops.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = stops[index];
    if (x === fromX && y === fromY) return "b";
    return x === fromX ? (y > fromY ? "Down" : "Up") : x > fromX ? "Right" : "Left";
  });
}

/**
 * Makes the first so many moves of a puzzle's solution, and lets so many frames pass after each.
 * @param {Scene} scene
 * @param {number} frames
 * @param {number} moves
 */
async function solve({ game, page }, frames, moves) {
  for (const key of solution(await game.code()).slice(0, moves)) {
    await page.keyboard.press(key === "b" ? key : `Arrow${key}`);
    for (let frame = 0; frame < frames; frame++) await game.pass(Number(FRAME_MILLISECONDS));
  }
}

/**
 * Starts the terminal game, and gives `play` a way to paint it on the page.
 * @param {Page} page
 * @param {string} command
 * @param {(terminal: Terminal, show: () => Promise<void>) => Promise<void>} play
 */
async function inTerminal(page, command, play) {
  const terminal = new Terminal(command);
  try {
    while (!terminal.screen().includes("quit")) await page.waitForTimeout(100);
    await play(terminal, async () => {
      await page.waitForTimeout(80);
      await page.evaluate(paint, { screen: terminal.screen(), columns: terminal.columns });
    });
  } finally {
    terminal.close();
  }
}

test.use({ viewport: WIDE });
test.describe.configure({ timeout: 900_000 });

test.describe("the recording", () => {
  /** @type {Record<string, (scene: Scene, shoot: () => Promise<void>) => Promise<void>>} */
  const scenes = {
    async ball(scene) {
      await visit(scene, codeOf("--shape circle --size 4"));
      await roll(scene, 200);
      for (let frame = 0; frame < 48; frame++) await scene.game.pass();
    },
    async cube(scene) {
      await visit(scene, codeOf("--shape cube --size 5 --straightness 2-4"));
      await roll(scene, 44);
    },
    async growth(scene) {
      await visit(scene, LIVING_BOARDS.minotaur);
      await solve(scene, 6, 9);
    },
    async bridges(scene) {
      await visit(scene, codeOf("--size 11x6 --bridges 80 --ends farthest"));
      await roll(scene, 22);
    },
    async night(scene) {
      await visit(scene, linkTo("adventure", 6));
      await roll(scene, 18);
    },
    async inside(scene) {
      await visit(scene, codeOf("--shape circle --size 6 --straightness 5-9"), { inside: true });
      await roll(scene, 16);
    },
    async ice(scene) {
      await visit(scene, linkTo("adventure", 19));
      await solve(scene, 5, 5);
    },
    async chase(scene) {
      await visit(scene, linkTo("adventure", 40));
      await roll(scene, 26);
    },
    async terminal({ page }, shoot) {
      const code = codeOf("--shape tiles --size 39x21 --loops 10");
      await inTerminal(page, `play ${code} --step`, async (terminal, show) => {
        for (const key of solution(code).slice(0, 26)) {
          terminal.press(key);
          await show().then(shoot);
        }
      });
    },
  };

  Object.entries(scenes).forEach(([name, play], order) => {
    test(name, async ({ game, page }) => {
      let frame = 1000;
      const shoot = async () => void (await page.screenshot({ path: `${FRAMES}/${order}-${frame++}.png` }));
      // Once the game has been touched, every passing of time is one frame.
      const pass = game.pass.bind(game);
      game.pass = async (milliseconds = 0) => {
        if (milliseconds && milliseconds !== Number(FRAME_MILLISECONDS) && !game.held.length) return pass(milliseconds);
        await pass(Number(FRAME_MILLISECONDS)).then(shoot);
      };
      await play({ game, page }, shoot);
    });
  });
});

/** @type {Record<string, (scene: Scene) => Promise<void>>} */
const STILLS = {
  "browser.jpg": (scene) => visit(scene, codeOf("--size 13x8")).then(() => roll(scene, 40)),
  "browser-blind.jpg": (scene) => visit(scene, `${codeOf("--shape circle --size 7")}.blind`, { memory: true }).then(() => roll(scene, 60)),
  "browser-finish.jpg": async (scene) => {
    await visit(scene, codeOf("--size 11x8 --algorithm kruskal"));
    await roll(scene, 400);
    await scene.game.pass(2100);
  },
  "browser-inside.jpg": (scene) => visit(scene, linkTo("journey", 2), { inside: true }),
  "browser-growth.jpg": (scene) => visit(scene, LIVING_BOARDS.ice).then(() => solve(scene, 5, 9)),
  "browser-cube.jpg": (scene) => visit(scene, codeOf("--shape cube --size 5")).then(() => roll(scene, 30)),
  "browser-bridges.jpg": (scene) => visit(scene, codeOf("--size 11x6 --bridges 80 --ends farthest")).then(() => roll(scene, 20)),
  "browser-adventure.jpg": (scene) => visit(scene, "", {}, 5).then(() => scene.game.menu("open-adventure")),
  "browser-phone.jpg": async (scene) => {
    await scene.page.setViewportSize(PHONE.viewport);
    await visit(scene, codeOf("--shape hex --size 8x13")).then(() => roll(scene, 30));
  },
  "terminal.png": ({ page }) =>
    inTerminal(page, `play ${codeOf("--shape tiles --size 39x21 --loops 10")} --step --mode race`, async (terminal, show) => {
      await page.waitForTimeout(6000);
      terminal.press(...solution(codeOf("--shape tiles --size 39x21 --loops 10")).slice(0, 30));
      await page.waitForTimeout(500).then(show);
    }),
  "terminal-menu.png": ({ page }) => inTerminal(page, "", (_, show) => show()),
  "terminal-hex.png": ({ page }) => inTerminal(page, "play --level 9", (_, show) => show()),
  "terminal-inside.png": ({ page }) => inTerminal(page, "play --level 25 --view inside", (_, show) => show()),
};

for (const [file, stage] of Object.entries(STILLS)) {
  test(file, async ({ game, page }) => {
    await stage({ game, page });
    await page.screenshot({ path: `${IMAGES}/${file}`, animations: "disabled" });
  });
}
