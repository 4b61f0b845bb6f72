import { chart, codeOf, hedgerow, test } from "./game.js";

/** About a key for each cell. Steering without a pause would take a core from the page that is being timed. */
const STEERING_MILLISECONDS = 80;

test.use({ viewport: { width: 1280, height: 800 } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (frame) =>
      request((now) => {
        const start = performance.now();
        frame(now);
        window.frameTimes.push(performance.now() - start);
      });
  }),
);

const times = (page) => page.evaluate(() => window.frameTimes);

const slowOf = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)].toFixed(2);

async function report(name, page) {
  const frames = (await times(page)).slice(30);
  const mean = frames.reduce((sum, time) => sum + time) / frames.length;
  console.log(`figure: browser frame ${name}, mean\t${mean.toFixed(2)}`);
  console.log(`figure: browser frame ${name}, 95th percentile\t${slowOf(frames)}`);
}

test("a frame from inside", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open(codeOf("--size 500"), { realTime: true });
  await page.keyboard.press("v");
  await game.hold(["w", "d"]);
  while ((await times(page)).length < 300) await game.pass(500);
  await report("500x500 from inside", page);
});

for (const side of [17, 500]) {
  test(`a frame at ${side}x${side}`, async ({ game, page, browser }) => {
    const code = codeOf(`--size ${side} --ends random`);
    const { centres, onward } = chart(code);
    const cells = new Map(centres.map(([x, y], cell) => [`${Math.floor(x)},${Math.floor(y)}`, cell]));
    await game.open(code, { realTime: true });

    const playUntil = async (frames) => {
      while ((await times(page)).length < frames) {
        const [x, y] = (await game.whereabouts()).map(Math.floor);
        const [aimX, aimY] = centres[onward.get(cells.get(`${x},${y}`))].map(Math.floor);
        await game.hold([aimX > x ? "d" : aimX < x ? "a" : aimY > y ? "s" : "w"]);
        if ((await game.screen()) !== "playing") await page.keyboard.press("r");
        await game.pass(STEERING_MILLISECONDS);
      }
    };
    await playUntil(1800);
    await report(`${side}x${side}`, page);

    // A trace tells the script's own time from the time that it waited for a core.
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await playUntil(2400);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const own = traceEvents.filter((it) => it.name === "FireAnimationFrame" && it.tdur).map((it) => it.tdur / 1000);
    console.log(`figure: browser frame ${side}x${side}, 95th percentile of CPU time\t${slowOf(own)}`);
  });
}

test("a frame of the cube", async ({ game, page }) => {
  await game.open(codeOf("--shape cube --size 8"), { realTime: true });
  while ((await times(page)).length < 600 && (await game.screen()) === "playing") await game.playThrough(undefined, 40);
  await report("of a cube of 8", page);
});

test("a new maze's first frame", async ({ game, page }) => {
  await game.open(codeOf("--size 17"), { realTime: true });
  const firsts = [];
  for (const [seed, size] of ["30x20", "9x7", "500", "22x13", "17"].entries()) {
    await page.evaluate((code) => {
      window.frameTimes = [];
      location.hash = code;
    }, hedgerow("generate", "--format", "code", "--seed", `${seed}`, "--size", size));
    await game.pass(1000);
    firsts.push(Math.max(...(await times(page))));
  }
  console.log(`figure: browser frame that shows a new maze, slowest of five sizes\t${Math.max(...firsts).toFixed(2)}`);
});
