import { PHONE, expect, test } from "./game.js";
import { FAR_SCREENS, roomScreens } from "./tour.js";

const BATCHES = 100;
const BATCH = 1000;

test.describe.configure({ mode: "parallel" });

/** Takes over the frames, so that the run follows from its seed alone. */
function takeOver() {
  let now = 0;
  let pending = [];
  window.requestAnimationFrame = (frame) => pending.push(frame);
  window.stepFrame = (milliseconds) => {
    const due = pending;
    pending = [];
    now += milliseconds;
    due.forEach((frame) => frame(now));
    return due.length;
  };
  // A room's messages would come at their own times, so rooms have a test of their own.
  window.WebSocket = undefined;
}

/** Downloads and pickers would only pile up, and Print would leave for the print shop. */
function keepToThePage() {
  HTMLAnchorElement.prototype.click = HTMLInputElement.prototype.click = () => {};
  window.navigation.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());
}

/** Events are made in the page: 100,000 round trips to the browser would take far too long. */
function sendInputs(count) {
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
  const keys = [...arrows, ...arrows, ...arrows, "Enter", "Enter", "Escape", "Tab", "Backspace", ..."wasd eouiprmh1469?.+-é<"];
  const target = () => document.activeElement ?? document.body;
  const key = (type, name = pick(keys)) =>
    target().dispatchEvent(new KeyboardEvent(type, { key: name, code: name, bubbles: true, cancelable: true }));
  const click = (selector) => {
    const scope = document.querySelector(":modal") ?? document;
    const button = pick([...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility()));
    (button ?? scope.querySelector?.("#close-files:is(:modal *)"))?.click();
  };
  const pointer = () => {
    const place = { clientX: Math.random() * innerWidth, clientY: Math.random() * innerHeight };
    const options = { ...place, pointerId: pick([1, 1, 2]), pointerType: pick(["touch", "mouse"]), bubbles: true };
    const type = pick(["pointerdown", "pointermove", "pointermove", "pointerup"]);
    document.querySelector("canvas").dispatchEvent(new PointerEvent(type, options));
  };

  const screens = new Set();
  for (let sent = 0; sent < count; sent++) {
    const roll = Math.random() * 100;
    if (roll < 30) key("keydown");
    else if (roll < 60) key("keyup");
    else if (roll < 92) pointer();
    else if (roll < 96) click("#items button");
    else if (roll < 97) click(pick(["button", "#menu"]));
    else if (roll < 97.2) window.dispatchEvent(new Event(pick(["blur", "pagehide", "resize"])));
    else if (window.stepFrame && window.stepFrame(Math.random() * 250) !== 1) throw new Error("the frames have stopped");
    screens.add(document.body.dataset.screen);
  }
  return [...screens];
}

test("100,000 seeded random inputs bring no error and no stuck screen", async ({ game, page }) => {
  test.slow();
  await page.addInitScript(takeOver);
  await page.addInitScript(keepToThePage);
  await game.open("", { realTime: true });
  const screens = new Set();
  for (let batch = 0; batch < BATCHES; batch++) {
    // The plain look is far quicker to paint.
    await page.emulateMedia({ contrast: batch % 4 === 0 ? "no-preference" : "more" });
    await page.setViewportSize({ width: 40 + ((batch * 137) % 500), height: 40 + ((batch * 211) % 400) });
    (await page.evaluate(sendInputs, BATCH)).forEach((screen) => screens.add(screen));
  }
  expect(screens.size).toBeGreaterThanOrEqual(14);

  await page.setViewportSize({ width: 900, height: 640 });
  const reach = (screen, button) =>
    expect(async () => {
      if (await page.locator("#files").isVisible()) await page.keyboard.press("Escape");
      await page.locator(button).first().dispatchEvent("click");
      await page.evaluate(() => window.stepFrame(250));
      expect(await game.screen()).toBe(screen);
    }).toPass({ timeout: 20_000 });
  await reach("title", '#menu:not(body[data-screen="paused"] *), #panel [data-id="menu"] .main');
  await reach("settings", '#panel [data-id="open-settings"] .main');
});

/** Sends inputs until so many have gone or the screen is another, and tells how many went. */
async function inputsOn(game, most) {
  const screen = await game.screen();
  for (let sent = 20; ; sent += 20) {
    await game.page.evaluate(sendInputs, 20);
    await game.pass(20);
    if (sent >= most || (await game.screen()) !== screen) return sent;
  }
}

test("each screen that chance seldom comes to takes seeded random inputs of its own", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  for (const [screen, arrive] of Object.entries(FAR_SCREENS)) {
    for (let sent = 0; sent < 60; sent += await inputsOn(game, 100)) {
      // The inputs may have changed any key or setting.
      await page.evaluate(() => localStorage.clear());
      await page.goto(game.url);
      await game.ready();
      await arrive(game);
      expect(await game.screen()).toBe(screen);
      await page.evaluate(keepToThePage);
    }
  }
});

// Inputs may end the party, so each is played only as far as these.
for (const last of ["lobby", "guests", "rounds", "aside", "standings", "guest's guiding", "podium", "guest's parted"]) {
  test(`a room takes random inputs at its ${last}`, async ({ game, page, context }) => {
    await page.setViewportSize({ width: 320, height: 480 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [devices, faults] = [new Set(), []];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    for await (const [device, name] of roomScreens(game, context)) {
      devices.add(device);
      if (name !== last) continue;
      for (const it of devices) await it.page.bringToFront().then(() => it.page.evaluate(keepToThePage)).then(() => inputsOn(it, 400));
      for (const it of devices) await expect(it.page.locator("#loading")).toBeHidden();
      return expect(faults).toEqual([]);
    }
    throw new Error(`the party never came to ${last}`);
  });
}

/** All that a press could change. */
function stateOf(page) {
  return page.evaluate(() => ({
    screen: document.body.dataset.screen,
    address: location.hash,
    stored: JSON.stringify(Object.entries(localStorage).sort()),
    rows: [...document.querySelectorAll("#panel[open] :is(.label, .value)")].map((it) => it.textContent).join("|"),
    hasFiles: Boolean(document.querySelector("#files[open]")),
    hasTyping: document.activeElement.matches("#panel input"),
  }));
}

const nameAt = (page, place) =>
  page.evaluate(({ x, y }) => {
    const control = document.elementFromPoint(x, y).closest(".item, nav button, footer button");
    return control?.dataset.action ?? (control?.querySelector(".label") ?? control)?.textContent;
  }, place);

/** The editor's board, and Custom's choices with the maze that they come to. */
async function workOf(game) {
  await game.menu("open-modes", "open-more", "open-editor");
  const draft = await game.link();
  await game.menu("open-modes", "open-custom");
  await expect.poll(() => game.pass(200).then(() => game.row("play").locator(".main").getAttribute("aria-disabled"))).toBe("false");
  return { draft, choices: (await stateOf(game.page)).rows, preview: await game.link() };
}

for (const [device, options] of [["mouse", { viewport: { width: 640, height: 560 } }], ["finger", PHONE]]) {
  test.describe(`with a ${device}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("wherever seeded double taps lead, the second tap presses nothing that the first put there", async ({ game, page }) => {
      test.slow();
      await page.addInitScript(keepToThePage);
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await game.open();
      const screens = new Set();
      for (let step = 0, random = 7; step < 120; step++) {
        random = (random * 48271) % 2147483647;
        if (await page.locator("#files").isVisible()) await page.keyboard.press("Escape");
        const rows = page.locator("#panel[open] .item:not(.text)").filter({ hasNotText: "ear" });
        if (step % 6 === 0) await game.menu().then(() => game.pass(400));
        const controls = (await rows.count()) > 0 ? rows : page.locator(":is(#menu, #back, #open-files, footer button):visible");
        const place = await game.middleOf(controls.nth(random % (await controls.count())));
        const before = [await game.screen(), await nameAt(page, place)];
        await game.tapAt(place);
        await game.pass(120);
        const once = await stateOf(page);
        if (once.screen !== before[0] || (await nameAt(page, place)) !== before[1]) {
          await game.tapAt(place);
          expect(await stateOf(page), `${before[1]} on ${before[0]}`).toEqual(once);
          screens.add(before[0]);
        }
        await game.pass(400);
      }
      expect(screens.size).toBeGreaterThanOrEqual(8);
    });
  });
}

test("a reload on any screen loses nothing of the draft, of what Undo brings back, or of Custom", async ({ game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 640, height: 560 });
  await game.open();
  await game.menu("open-modes", "open-more", "open-editor");
  await page.keyboard.type("7");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  const earlier = await game.link();
  await page.keyboard.press("n");
  await game.choose("generated");
  await game.menu("open-modes", "open-custom", "field-shape", "field-loops", "field-mode", "shuffle");
  const work = await workOf(game);
  const more = ["open-editor", "open-watch", "open-journey", "venture-0"];
  const menus = [[], ["open-adventure"], ["open-modes"], ["open-modes", "open-puzzles"], ["open-daily"], ["open-settings"], ["open-together"], ["open-modes", "open-custom"], ["open-modes", "open-more"]];
  for (const way of [...menus, ...more.map((it) => ["open-modes", "open-more", it])]) {
    await game.menu(...way);
    await game.reload();
    expect(await workOf(game), way.join(" > ")).toEqual(work);
  }
  await game.menu("open-modes", "open-more", "open-editor");
  await page.keyboard.press("u");
  expect(await game.link()).toBe(earlier);
});
