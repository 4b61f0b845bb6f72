import { readFileSync, readdirSync } from "node:fs";
import { PHONE, clippedWords, codeOf, expect, misplacedControls } from "./game.js";
import { FAULTS, test } from "./host.js";
import { FAR_SCREENS, ROOM_SCREENS, SCREENS, item, key, roomScreens, tap, toTitle } from "./tour.js";

const CATALOGUE = new URL("../../words/catalogue/", import.meta.url);
const TRANSLATIONS = readdirSync(CATALOGUE).flatMap((name) => name.match(/^.+(?=\.ftl$)/) ?? []);
const DEALT_NAMES = readFileSync(new URL("../../game/src/party/names.txt", import.meta.url), "utf8");
const NARROW = { ...PHONE, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } };

const fileOf = (tag) => readFileSync(new URL(`${tag}.ftl`, CATALOGUE), "utf8");
const said = (tag, id) => fileOf(tag).match(new RegExp(`^${id} = (.*)`, "m"))[1];
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The words of a translation's own file, without its ids, keys and arguments. */
function vocabulary(tag) {
  return new Set(["hedgerow", "zoë", ...wordsIn(DEALT_NAMES), ...wordsIn(fileOf(tag).replace(/^#.*|^[\w-]+ =|^ +\*?\[.*?\]|\{[^{}\n]*(\}|->)/gm, " "))]);
}

/** All that can be seen or heard, but for codes and what is marked as another language's. */
function allWords() {
  const shown = [...document.body.querySelectorAll("*")].filter((it) => (it.closest("select") ?? it).checkVisibility() && !it.matches("#copyable, noscript, body [lang]"));
  const own = (it) => [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
  const spoken = (it) => ["aria-label", "title", "placeholder", "alt", "label"].map((name) => it.getAttribute(name) ?? "");
  return [document.title, ...shown.flatMap((it) => [...own(it), ...spoken(it)])].join(" ");
}

/** The words that end in an ellipsis, or that are wider than the field or the menu that shows them. */
function shortenedWords() {
  const pen = document.createElement("canvas").getContext("2d");
  const shown = [...document.body.querySelectorAll("*")].filter((it) => it.checkVisibility());
  return shown.flatMap((it) => {
    const { font, textOverflow, paddingLeft, paddingRight } = getComputedStyle(it);
    if (textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth) return [it.textContent];
    pen.font = font;
    const room = it.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (it.matches("select") ? 16 : 0);
    const texts = it.matches("select") ? [...it.querySelectorAll("option:enabled")].map((option) => option.text) : it.matches("input[placeholder]") ? [it.placeholder] : [];
    return texts.filter((text) => pen.measureText(text).width > room);
  });
}

/** Gives a function that holds whatever is on the page to a language. */
function inspector(page, tag, info) {
  const known = tag === "en" ? undefined : vocabulary(tag);
  return async (name) => {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${name}.png`), fullPage: name.startsWith("shop") });
    // Capitals are keys and codes.
    const prose = (await page.evaluate(allWords)).replace(/\S*:\d+\/\S*|\b[A-Z]+\b(?!\p{L})/gu, "");
    const strangers = wordsIn(prose).filter((word) => known && /^\p{L}{3,}$/u.test(word) && !known.has(word));
    expect.soft([...new Set(strangers)], `${name} is left in English`).toEqual([]);
    expect.soft(await page.evaluate(clippedWords), `${name} is cut`).toEqual([]);
    // A garden's name is its gardener's.
    const shortened = (await page.evaluate(shortenedWords)).filter((it) => !it.includes("Zoë"));
    expect.soft(shortened, `${name} is shortened`).toEqual([]);
    if (!name.startsWith("shop")) expect.soft(await page.evaluate(misplacedControls), name).toEqual([]);
  };
}

/** What takes some play to come to. Each step leads on from the one before it. */
const IN_PLAY = {
  playing: async () => {},
  paused: (game) => tap(game, "#menu"),
  files: (game) => tap(game, "#open-files"),
  about: (game) => tap(game, "#close-files", "#about"),
  victory: (game) => tap(game, item("back"), item("resume")).then(() => game.playThrough()).then(() => game.pass(3000)),
  share: (game) => tap(game, item("share")),
  review: (game) => tap(game, item("back"), item("open-review")),
  retry: (game) => key(game, "Escape").then(() => tap(game, item("retry"))),
  offer: (game) => key(game, "e"),
  solution: (game) => key(game, "Enter"),
  defeat: (game) => key(game, "Enter").then(() => game.pass(1000)),
};

/** The items that open a screen or begin a game, with only the first of any that are numbered. */
function waysOn() {
  const ids = [...document.querySelectorAll("#panel[open] .item:not(.stepper, .text):has(.main:enabled)")].map((it) => it.dataset.id);
  const kind = (id) => (/^(puzzle|rival)-/.test(id) ? id.split("-")[0] : id.replace(/\d+/, ""));
  const leads = ids.filter((id) => !/^(back|menu|quit|continue|reset|(setting|key|party)-.*)$/.test(id));
  return leads.filter((id, index) => leads.findIndex((other) => kind(other) === kind(id)) === index);
}

/** Turns each value of the panel all the way round. */
function valuesThatSpill() {
  const spilt = [];
  for (const { dataset } of document.querySelectorAll("#panel .stepper")) {
    const part = (name) => document.querySelector(`#panel [data-id="${dataset.id}"] ${name}`);
    for (const seen = new Set(); part(".value") && !seen.has(part(".value").textContent); part(".more").click()) {
      seen.add(part(".value").textContent);
      if (part(".value").scrollWidth > part(".value").clientWidth + 1) spilt.push(part(".value").textContent);
    }
  }
  return spilt;
}

for (const tag of ["en", ...TRANSLATIONS]) {
  test.describe(`in ${tag}, 320 pixels wide`, () => {
    test.use({ ...NARROW, locale: tag });

    test("every screen of the game is whole", async ({ game, page }, info) => {
      test.slow();
      const [look, seen] = [inspector(page, tag, info), new Set()];
      const inspect = async (name) => look(name).then(async () => seen.add(await game.screen()));
      await game.open("", { stay: true });
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await inspect("welcome");
      await page.evaluate((code) => (location.hash = code), codeOf("--size 2"));
      await game.passUntil("playing");
      for (const [name, go] of Object.entries(IN_PLAY)) await go(game).then(() => inspect(name));

      // The rest are found from the title, so that a new one needs no line here.
      const [paths, screens] = [[[]], new Set()];
      for (const path of paths) {
        await toTitle(game);
        await tap(game, ...path.map(item));
        const screen = await game.screen();
        if (screens.has(screen) && screen !== "playing") continue;
        screens.add(screen);
        await inspect(["title", ...path].join(" "));
        if (screen === "custom") expect.soft(await page.evaluate(valuesThatSpill), "a choice is cut").toEqual([]);
        paths.push(...(await page.evaluate(waysOn)).map((id) => [...path, id]));
      }
      for (const [name, go] of Object.entries(FAR_SCREENS)) await go(game).then(() => inspect(name));
      // Only a terminal asks before it quits.
      expect(SCREENS.filter((it) => !seen.has(it) && !ROOM_SCREENS.includes(it))).toEqual(["leaving"]);
    });

    test("every screen of a room is whole", async ({ game, context }, info) => {
      const screens = new Set();
      for await (const [at, name] of roomScreens(game, context)) {
        await inspector(at.page, tag, info)(name);
        screens.add(await at.screen());
      }
      expect(ROOM_SCREENS.filter((it) => !screens.has(it))).toEqual([]);
    });

    test("the shop is whole, and its book is in its language", async ({ game, page }, info) => {
      const inspect = inspector(page, tag, info);
      await page.goto(`${game.url}print.html`);
      await expect(page.locator("#language")).toHaveValue(tag);
      await page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
      await page.locator("#names").evaluate((it) => (it.value = "Al\nBo"));
      for (const start of ["sheet", "class", "book"]) {
        await page.locator(`[name=start][value=${start}]`).dispatchEvent("click");
        if (start === "book") await page.locator("#count").fill("2");
        await expect(page.locator("#preview")).toHaveAttribute("aria-busy", "false", { timeout: 120_000 });
        await expect(page.locator("#problem")).toBeEmpty();
        await inspect(`shop ${start}`);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), start).toBe(320);
      }
    });
  });
}

function tablesFetched(page) {
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().match(/[\w-]*words-\w+\.txt/)?.[0]));
  return () => [...fetched].filter(Boolean).sort();
}

async function turnLanguage(game, tag) {
  await tap(game, '#panel [data-id="setting-language"] .more');
  await expect.poll(() => game.pass(40).then(() => game.page.locator("html").getAttribute("lang"))).toBe(tag);
}

test.describe("in a Swiss browser", () => {
  test.use({ locale: "de-CH" });

  test("only German is loaded, until the setting changes the page where it stands", async ({ game, page }) => {
    const fetched = tablesFetched(page);
    await game.open();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    expect(fetched()).toEqual(["words-de.txt"]);

    await toTitle(game);
    await tap(game, item("open-settings"));
    await turnLanguage(game, "es");
    await expect(page.locator("#panel-title")).toHaveText(said("es", "settings-title"));
    await expect(page.locator("#mute")).toHaveAttribute("title", said("es", "toolbar-mute"));
    expect(fetched()).toEqual(["words-de.txt", "words-es.txt"]);

    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.goto(`${game.url}print.html`);
    await expect(page).toHaveTitle(said("es", "print-page-title"));
  });

  test("an address can name the language, and no link repeats it", async ({ game, page }) => {
    game.url += "?language=fr";
    await game.open(codeOf("--size 3"));
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    expect(page.url()).not.toContain("language");
  });

  test("a file's fault is told in German", async ({ game, page }) => {
    await game.open();
    await page.locator("#maze-picker").setInputFiles({ name: "x", mimeType: "text/plain", buffer: Buffer.from("1") });
    await expect.poll(() => game.pass(40).then(() => game.screen())).toBe("problem");
    const [known, told] = [vocabulary("de"), wordsIn(await page.locator("#panel-lines").textContent())];
    expect(told.length).toBeGreaterThan(5);
    expect(told.filter((word) => word.length > 2 && !known.has(word))).toEqual([]);
  });

  test("offline, the game and the shop speak it, and a book may be in any other", async ({ page, host }) => {
    await page.goto(`${host.url}print.html`);
    const isKept = () => page.evaluate(async () => Boolean(await caches.match("print-press_bg.wasm")));
    await expect.poll(isKept, { timeout: 120_000 }).toBe(true);
    await page.reload();
    await expect(page.locator("#download")).toBeEnabled({ timeout: 120_000 });
    host.fault = FAULTS["is gone"];

    await page.reload();
    await expect(page).toHaveTitle(said("de", "print-page-title"));
    await expect(page.locator("#download")).toBeEnabled({ timeout: 120_000 });
    const proof = () => page.locator("#pages img").first().evaluate(async (it) => (await fetch(it.src)).text()).catch(() => "");
    await expect.poll(proof).toContain("<svg");
    const inGerman = await proof();
    await page.locator("#language").selectOption("pt");
    await expect.poll(async () => ["", inGerman].includes(await proof())).toBe(false);
    await expect(page.locator("#problem")).toBeEmpty();

    await page.goto(host.url);
    await expect(page.locator("#loading")).toBeHidden();
    await page.locator("#menu").dispatchEvent("click");
    await page.locator(item("open-settings")).click();
    await page.locator('[data-id="setting-language"] .more').click();
    await expect(page.locator("#notice")).toHaveText(said("de", "language-not-loaded").replace("{ $language }", "Español"));
    await page.reload();
    await expect(page.locator("#loading")).toBeHidden();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});
