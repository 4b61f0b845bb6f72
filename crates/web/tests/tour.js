// The ways to the screens that the menus alone do not lead to.

import { readFileSync } from "node:fs";
import { Game, expect, hedgerow } from "./game.js";
import { pressThrough } from "./moves.js";
import { onScreen, terminal } from "./party.js";

const ofTheGame = (file) => readFileSync(new URL(`../../game/${file}`, import.meta.url), "utf8");
const VARIANTS = ofTheGame("src/view/screen.rs").split(/[{}]/)[1].match(/\w+(?=,$)/gm);

/** Every screen that the game has, as the page names it. */
export const SCREENS = VARIANTS.map((name) => name.toLowerCase());
export const ROOM_SCREENS = SCREENS.slice(SCREENS.indexOf("lobby"));

export const item = (id) => `#panel [data-id="${id}"] .main`;
export const key = (game, name) => game.page.keyboard.press(name).then(() => game.pass(40));

/** A click from a script, which is quick, and is never taken for a double tap. */
export async function tap(game, ...selectors) {
  for (const selector of selectors) {
    await game.page.locator(selector).first().dispatchEvent("click");
    await game.pass(40);
  }
}

export async function toTitle(game) {
  for (let screen; (screen = await game.screen()) !== "title"; ) await tap(game, screen === "paused" ? item("menu") : "#menu");
}

async function openLink(game, link, screen) {
  await game.page.evaluate((it) => (location.hash = it), link);
  await expect.poll(() => game.pass(40).then(() => game.screen())).toBe(screen);
}

async function winEveryStage(game) {
  const stages = Object.fromEntries(Array.from({ length: 91 }, (_, index) => [index + 1, 1]));
  const buffer = Buffer.from(JSON.stringify({ version: 2, progress: { stages } }));
  await toTitle(game);
  await game.page.locator("#save-picker").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
  const stored = () => game.page.evaluate(() => localStorage.getItem("hedgerow/save.json"));
  await expect.poll(() => game.pass(40).then(stored)).toContain('"91"');
}

const fromTheTitle = (game, ...ids) => toTitle(game).then(() => tap(game, ...ids.map(item)));
const GARDEN = ofTheGame("tests/fixtures/garden-link-1.txt").trim();

/** Each can be come to from anywhere. */
export const FAR_SCREENS = {
  problem: (game) => openLink(game, "X", "problem"),
  gardenmap: (game) => toTitle(game).then(() => openLink(game, GARDEN, "gardenmap")),
  garden: (game) => FAR_SCREENS.gardenmap(game).then(() => fromTheTitle(game, "open-modes", "open-more", "open-gardens", "entry-0")),
  gardens: (game) => fromTheTitle(game, "open-modes", "open-more", "open-gardens"),
  beginnings: (game) => fromTheTitle(game, "open-modes", "open-more", "open-editor").then(() => key(game, "n")),
  together: (game) => fromTheTitle(game, "open-together"),
  joining: (game) => fromTheTitle(game, "open-together", "open-joining"),
  daily: (game) => fromTheTitle(game, "open-daily"),
  calendar: (game) => fromTheTitle(game, "open-daily", "open-calendar"),
  async making(game) {
    await fromTheTitle(game, "open-modes", "open-puzzles");
    await game.page.locator(item("puzzle-minotaur")).dispatchEvent("click");
  },
  async unfinished(game) {
    await openLink(game, hedgerow("generate", "--stage", "25", "--format", "code"), "playing");
    await key(game, ".");
    await fromTheTitle(game, "open-modes", "open-more", "open-unfinished");
  },
  adventure: (game) => winEveryStage(game).then(() => fromTheTitle(game, "open-adventure")),
  ending: (game) => FAR_SCREENS.adventure(game).then(() => tap(game, item("open-ending"))),
  async farewell(game) {
    await winEveryStage(game);
    await openLink(game, hedgerow("generate", "--stage", "32", "--format", "code"), "playing");
    await pressThrough(game);
    await game.pass(3000);
    await tap(game, item("next"));
  },
};

/** A party of two rounds in real time, with a host, a guest and a terminal. Gives each screen's device and name. */
export async function* roomScreens(host, context) {
  const guest = Object.assign(new Game(await context.newPage(), host.url), { realTime: true });
  const at = async (game, screen) => {
    // A tab that is behind another gets few frames, so its time runs slowly.
    await game.page.bringToFront();
    await onScreen(game, screen);
    return [game, game === host ? screen : `guest's ${screen}`];
  };
  // Just after an ending, a press is taken to be meant for the game. Closing takes two, well apart.
  const advanceFrom = async (screen, id = "party-advance", pause = 200) => {
    await host.page.bringToFront();
    const press = () => host.page.evaluate((it) => document.querySelector(it)?.click(), `[data-screen=${screen}] ${item(id)}`);
    await expect.poll(() => press().then(() => host.pass(pause)).then(() => host.screen()), { timeout: 60_000 }).not.toBe(screen);
  };
  await host.open("", { realTime: true, stay: true });
  await fromTheTitle(host, "open-together", "party-open");
  await expect(host.page.locator("#room-code")).not.toBeEmpty();
  const pipe = terminal(host.page.url());
  try {
    await guest.page.goto(host.page.url());
    for (const { page } of [host, guest]) await expect(page.locator("#crowd li")).toHaveCount(2);
    yield at(guest, "lobby");
    yield at(host, "lobby");
    await tap(host, item("open-guests"));
    yield at(host, "guests");
    await tap(host, item("back"), item("open-rounds"));
    yield at(host, "rounds");
    await tap(host, ...["guide", "torch", "puzzle", "inside"].map((kind) => item(`party-kind-${kind}`)));
    while ((await host.row("party-howmany").locator(".value").textContent()) !== "2") await tap(host, '[data-id="party-howmany"] .less');
    await tap(host, item("back"));
    for (const part of ["playing", "guiding"]) {
      await advanceFrom(await host.screen());
      yield at(guest, part);
      yield at(host, "spectating");
      await tap(host, "#menu");
      yield at(host, "aside");
      await advanceFrom("aside");
      yield at(guest, "standings");
      yield at(host, "standings");
    }
    await advanceFrom("standings");
    yield at(guest, "podium");
    yield at(host, "podium");
    // On the podium, a guest would be left to look at it.
    await advanceFrom("podium");
    await tap(host, "#menu");
    await advanceFrom("aside", "party-close", 1500);
    await onScreen(host, "title");
    yield at(guest, "parted");
  } finally {
    pipe.child.kill();
    await guest.page.close();
  }
}
