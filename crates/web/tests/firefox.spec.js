import { setTimeout as wait } from "node:timers/promises";
import { ARROWS, test } from "./firefox.js";
import { chart, expect, hedgerow } from "./game.js";
import { FAULTS } from "./host.js";

const screenOf = (firefox) => firefox.evaluate(() => document.body.dataset.screen);

/** Goes to the title, and then chooses these in turn. */
async function menu(firefox, ...ids) {
  const choose = async (id) => {
    await firefox.click(`//*[@id='panel']//*[@data-id='${id}']/button`);
    // Any sooner, the next click would be taken for the second half of a double tap.
    await wait(500);
  };
  if ((await screenOf(firefox)) === "welcome") await choose("next");
  await firefox.click("//nav/button[contains(., 'Menu')]");
  await expect.poll(() => screenOf(firefox)).toMatch(/paused|title/);
  if ((await screenOf(firefox)) === "paused") await choose("menu");
  for (const id of ids) await choose(id);
}

/** Plays a level of the journey in real time, by the arrow keys. */
async function win(firefox, level) {
  const screen = () => screenOf(firefox);
  await menu(firefox, "open-modes", "open-more", "open-journey", `level-${level}`);
  await expect.poll(screen).toBe("playing");
  const { centres, onward } = chart(hedgerow("generate", "--level", level, "--format", "code"));
  while ((await screen()) === "playing") {
    const [x, y] = await firefox.evaluate(() => [...window.hedgerow.whereabouts()]);
    const distances = centres.map((centre) => Math.hypot(centre[0] - x, centre[1] - y));
    const [aimX, aimY] = centres[onward.get(distances.indexOf(Math.min(...distances)))];
    const leans = { right: aimX - x, left: x - aimX, down: aimY - y, up: y - aimY };
    const [way] = Object.keys(leans).sort((a, b) => leans[b] - leans[a]);
    await firefox.hold(ARROWS[way], 80);
  }
  await expect.poll(screen).toBe("victory");
}

test("Firefox loads the game, keeps it for offline use, plays it offline and saves", async ({ firefox, host, server }) => {
  const expectKept = () => expect.poll(() => firefox.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  for (const url of [server, host.url]) {
    await firefox.open(url);
    await expectKept();
  }

  host.hasNewRelease = true;
  const release = () => firefox.evaluate(() => document.documentElement.dataset.release);
  await expect.poll(() => firefox.open(host.url).then(release), { timeout: 60_000 }).toBe("second");

  host.fault = FAULTS["is gone"];
  await firefox.open(host.url);
  await win(firefox, "1");

  host.fault = FAULTS["never answers"];
  await firefox.open(host.url);
  await menu(firefox, "open-modes", "open-more", "open-journey");
  const firstStars = () => firefox.evaluate(() => document.querySelector("#items .stars")?.ariaLabel);
  await expect.poll(firstStars).toMatch(/^[1-3] of 3 stars/);
});
