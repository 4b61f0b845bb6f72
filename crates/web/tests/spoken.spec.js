import AxeBuilder from "@axe-core/playwright";
import { PHONE, codeOf, expect, test } from "./game.js";

const KEYS = {
  north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft",
  "north-west": "7", "north-east": "9", "south-west": "1", "south-east": "3",
  wait: ".", undo: "u", things: "t", look: "f", repeat: "g",
};

/** A player who knows nothing but what comes into the live region. */
class Listener {
  constructor(page) {
    this.page = page;
  }

  async hear() {
    return (this.heard = await this.page.getByRole("log").locator("p").last().textContent());
  }

  async say(word) {
    await this.page.keyboard.press(KEYS[word]);
    return this.hear();
  }

  get hasWon() {
    return this.heard.includes("You found the way out");
  }

  /** The open ways, the least walked first. */
  get ways() {
    const walks = (way) => Number(way.match(/(\d+) times/)?.[1] ?? (way.includes("twice") ? 2 : way.includes("walked")));
    const ways = this.heard.match(/(?:Fork|Path|Dead end): ([^.]*)/)[1].split("; ");
    return ways.filter((way) => !way.includes("shut")).sort((a, b) => walks(a) - walks(b)).map((way) => way.split(",")[0]);
  }

  /** Tries every move from every state that sounds new, and undoes those that lead nowhere. */
  async puzzleOut(known = new Set()) {
    const moves = [...this.ways, ...(this.heard.includes("Minotaur") ? ["wait"] : [])];
    const state = await this.say("things");
    if (known.has(state)) return false;
    known.add(state);
    for (const move of moves) {
      await this.say(move);
      if (move === "wait") await this.page.clock.fastForward(200).then(() => this.hear());
      if (this.hasWon || (!this.heard.includes("has caught you") && (await this.puzzleOut(known)))) return true;
      await this.say("undo");
    }
    return false;
  }
}

async function listenTo(game, options) {
  await game.page.setViewportSize({ width: 480, height: 360 });
  await game.open(codeOf(options));
  await game.page.keyboard.press("Tab");
  await expect(game.page.getByRole("button", { name: "Play by ear" })).toBeFocused();
  await game.page.keyboard.press("Enter");
  const listener = new Listener(game.page);
  await listener.hear();
  return listener;
}

for (const options of ["--size 7 --algorithm prim --loops 10", "--shape circle --size 3"]) {
  test(`a listener gets out of ${options}`, async ({ game }) => {
    const listener = await listenTo(game, options);
    while (!listener.hasWon) await listener.say(listener.ways[0]);
    expect(await game.screen()).toBe("victory");
  });
}

for (const kind of ["ice", "minotaur"]) {
  test(`a listener solves a puzzle of ${kind} without a hint`, async ({ game }) => {
    const listener = await listenTo(game, `--puzzle ${kind} --difficulty 1`);
    expect(await listener.puzzleOut()).toBe(true);
  });
}

test("the clock stands while the player listens, and the choice outlasts a reload", async ({ game, page }) => {
  const listener = await listenTo(game, "--size 9 --algorithm prim");
  const line = await listener.say(listener.ways[0]);
  await game.pass(3000);
  await expect(page.locator("#hud-facts")).toContainText("Time0:00");
  expect(await listener.say("look")).toContain("Column");
  expect(await listener.say("repeat")).toBe(line);
  await game.reload();
  await game.choose("resume");
  await expect(page.getByRole("application", { name: "The maze" })).toBeFocused();
  expect(line).toContain(await listener.hear());
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("there is a button for each direction, and no serious axe finding", async ({ game, page }) => {
    await game.open(codeOf("--size 5x1"));
    await game.menu("open-settings", "setting-spoken", "back", "continue");
    await page.clock.resume();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter((it) => ["serious", "critical"].includes(it.impact))).toEqual([]);
    await page.getByRole("button", { name: "east" }).tap();
    await expect(page.getByRole("log")).toContainText("East 4.");
  });
});
