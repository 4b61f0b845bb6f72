// The game as the tests meet it: served by the real binary, and played with real input.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export function hedgerow(...args) {
  return execFileSync(process.env.HEDGEROW, args, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
}

export function codeOf(options) {
  return hedgerow("generate", "--format", "code", "--seed", "7", ...options.split(" "));
}

/** The maze as the command line has it, with each cell's next step towards the goal. */
export function chart(code) {
  const maze = JSON.parse(hedgerow("export", code, "--format", "json"));
  const offset = ["square", "tiles", "cube"].includes(maze.shape) ? 0.5 : 0;
  const centres = maze.cells.map(([x, y]) => [x + offset, y + offset]);
  const neighbours = centres.map(() => []);
  for (const [a, b] of maze.passages) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const onward = new Map(maze.goals.map((goal) => [goal, goal]));
  for (const cell of onward.keys()) {
    neighbours[cell].filter((next) => !onward.has(next)).forEach((next) => onward.set(next, cell));
  }
  // Where a place does not tell the cell, the game's own number does. A tunnel's is its deck's, plus all the squares.
  const squares = maze.width * maze.height;
  const tunnel = (deck) => centres.findLastIndex((centre) => `${centre}` === `${centres[deck]}`);
  const numbered = (cell) => (maze.shape === "cube" || cell < squares ? cell : tunnel(cell - squares));
  return { centres, onward, numbered: maze.version === 3 ? numbered : undefined, start: maze.start, edge: maze.shape === "cube" ? maze.width : 0 };
}

/** The angle from a place in one cell to the next cell. Across a cut in a cube's net, that is straight out of the face. */
export function angleTo({ centres, edge }, [x, y], cell, next) {
  const [[ownX, ownY], [aimX, aimY]] = [centres[cell], centres[next]];
  if (!edge || Math.hypot(aimX - ownX, aimY - ownY) === 1) return Math.atan2(aimY - y, aimX - x);
  const faceOf = (it) => Math.floor(it / edge ** 2);
  // For each face, those across its north, east, south and west.
  const side = ["4153", "4250", "4351", "4052", "2103", "0123"][faceOf(cell)].indexOf(`${faceOf(next)}`);
  const out = ((side - 1) * Math.PI) / 2;
  return Math.atan2(ownY + Math.sin(out) - y, ownX + Math.cos(out) - x);
}

/** The arrow keys that come nearest to an angle. */
function keysFor(angle) {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const leans = { ArrowRight: x, ArrowLeft: -x, ArrowDown: y, ArrowUp: -y };
  return Object.keys(leans).filter((key) => leans[key] > 0.38);
}

/** The controls that reach past a side of the screen, or are covered. Play by ear shows only with the focus. */
export function misplacedControls() {
  const scope = document.querySelector(":modal") ?? document;
  const controls = [...scope.querySelectorAll("button:not(.main, #by-ear), .item, input")].filter((it) => it.checkVisibility());
  const misplaced = controls.filter((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !control.contains(uppermost);
  });
  return misplaced.map((control) => control.textContent.trim());
}

/** The words that spill out of their button or their panel. */
export function clippedWords() {
  const holders = "#hud, dialog[open], footer button, #items:not([data-layout=trail]) .label, .stepper .value";
  const spills = (it) => it.checkVisibility() && it.scrollWidth > it.clientWidth + 1;
  return [...document.querySelectorAll(holders)].filter(spills).map((it) => it.id || it.textContent);
}

/** The pairs of these that lie over each other. */
export function overlaps(selector) {
  const boxes = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const pairs = boxes.flatMap((a, index) => boxes.slice(index + 1).map((b) => [a, b]));
  const met = pairs.filter((pair) => meet(...pair.map((it) => it.getBoundingClientRect())));
  return met.map((pair) => pair.map((it) => it.id || it.textContent));
}

export class Game {
  held = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.panel = page.locator("#panel");
  }

  /**
   * Time stands still between calls of `pass`, so that a busy machine plays as well as any.
   * A first visit goes on past its welcome to a maze, unless it is to `stay` there.
   */
  async open(code = "", { realTime = false, stay = false } = {}) {
    if (!realTime) {
      await this.page.clock.install({ time: new Date("2026-03-02T12:00:00") });
      await this.page.clock.pauseAt(new Date("2026-03-02T13:00:00"));
    }
    this.realTime = realTime;
    await this.page.goto(this.url + (code && `#${code}`));
    await this.ready();
    if (!stay && (await this.screen()) === "welcome") {
      // A click from a script is no gesture, so the sound sleeps and no double tap begins.
      await this.row("next").locator(".main").dispatchEvent("click");
      await this.pass(50);
    }
  }

  async ready() {
    await expect(this.page.locator("#loading")).toBeHidden();
    await this.pass(50);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async pass(milliseconds) {
    if (this.realTime) return this.page.waitForTimeout(milliseconds);
    for (let left = milliseconds; left > 0; left -= 200) {
      await this.page.clock.fastForward(Math.min(left, 200));
    }
  }

  async passUntil(screen) {
    while ((await this.screen()) !== screen) await this.pass(1000);
  }

  screen() {
    return this.page.locator("body").getAttribute("data-screen");
  }

  code() {
    return this.page.evaluate(() => location.hash.slice(1).split(".")[0]);
  }

  whereabouts() {
    return this.page.evaluate(async () => [...(await import("./hedgerow.js")).whereabouts()]);
  }

  /** A button at the top of the page. In play, all but the menu button are behind it. */
  async tool(name) {
    const button = this.page.getByRole("navigation").getByRole("button", { name });
    if (!(await button.isVisible())) await this.press(this.page.locator("#menu"));
    await this.press(button);
  }

  /** A button beside the maze. */
  control(name) {
    return this.page.locator("#keys").getByRole("button", { name });
  }

  async press(button) {
    await button.click();
    await this.pass(20);
  }

  async choose(...ids) {
    for (const id of ids) {
      await this.row(id).locator(".label").click();
      await this.pass(20);
    }
  }

  /** Goes to the title, and then chooses these in turn. */
  async menu(...ids) {
    if ((await this.screen()) === "playing") await this.tool("Menu");
    if ((await this.screen()) === "paused") {
      await this.choose("menu");
      // The title's buttons lie where that one was.
      await this.pass(400);
    }
    if ((await this.screen()) !== "title") await this.tool("Menu");
    await this.choose(...ids);
  }

  async hold(keys) {
    for (const key of this.held.filter((key) => !keys.includes(key))) await this.page.keyboard.up(key);
    for (const key of keys.filter((key) => !this.held.includes(key))) await this.page.keyboard.down(key);
    this.held = keys;
  }

  /** Steers along the shortest way until the game ends, or for so many frames. `steer` is given an angle. */
  async playThrough(steer = (angle) => this.hold(keysFor(angle)), frames = Infinity, code = undefined) {
    const maze = chart(code ?? (await this.code()));
    const { centres, onward, numbered } = maze;
    while (frames-- > 0 && (await this.screen()) === "playing") {
      const [x, y, , , , , own, turns] = await this.whereabouts();
      const distances = centres.map((centre) => Math.hypot(centre[0] - x, centre[1] - y));
      const cell = numbered?.(own) ?? distances.indexOf(Math.min(...distances));
      await steer(angleTo(maze, [x, y], cell, onward.get(cell)) - (turns * Math.PI) / 2);
      await this.pass(84);
    }
    await this.hold([]);
  }

  /** The share of the canvas that is gravel in daylight. */
  gravel() {
    return this.page.locator("#canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isGravel = (red, at) => at % 4 === 0 && red > 225 && data[at + 1] > 205 && data[at + 2] < 200;
      return data.filter(isGravel).length / (data.length / 4);
    });
  }

  /** Puts fingers down, moves them or lifts them, as the DevTools protocol has it. */
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A tap or a click, whichever the device makes, at a place on the screen. */
  async tapAt({ x, y }) {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** An item, by its identity: `ItemId::Open(Screen::More)` is `open-more`. */
  row(id) {
    return this.panel.locator(`[data-id="${id}"]`);
  }

  /** The link that Files gives for the maze on screen. */
  async link() {
    await this.tool("Files");
    const link = await this.page.getByLabel("Link to this maze").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/** The page takes its one seed from here, so a test meets the same mazes every time. */
function seedRandom() {
  let state = 20260302;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const test = base.extend({
  server: [
    async ({}, use) => {
      if (!process.env.HEDGEROW) throw new Error("run these with `cargo xtask browser-test`");
      const server = spawn(process.env.HEDGEROW, ["serve", "--port", "0", "--no-open"]);
      const [url] = await once(createInterface(server.stdout), "line");
      await use(url);
      server.kill();
    },
    { scope: "worker" },
  ],

  // Every test also fails on an error in the console, or a request to another site.
  game: async ({ page, server }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes("//127.0.0.1:") || faults.push(request.url()));
    await page.addInitScript(seedRandom);
    await use(new Game(page, server));
    expect(faults).toEqual([]);
  },
});
