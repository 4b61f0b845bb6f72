import { chart, codeOf, test } from "./game.js";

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

async function report(name, page) {
  const sorted = (await times(page)).slice(30).sort((a, b) => a - b);
  const mean = sorted.reduce((sum, time) => sum + time) / sorted.length;
  const slow = sorted[Math.floor(sorted.length * 0.95)];
  console.log(`figure: browser frame ${name}, mean\t${mean.toFixed(2)}`);
  console.log(`figure: browser frame ${name}, 95th percentile\t${slow.toFixed(2)}`);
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
  test(`a frame at ${side}x${side}`, async ({ game, page }) => {
    const code = codeOf(`--size ${side} --ends random`);
    const { centres, onward } = chart(code);
    const cells = new Map(centres.map(([x, y], cell) => [`${Math.floor(x)},${Math.floor(y)}`, cell]));
    await game.open(code, { realTime: true });

    while ((await times(page)).length < 600) {
      const [x, y] = (await game.whereabouts()).map(Math.floor);
      const [aimX, aimY] = centres[onward.get(cells.get(`${x},${y}`))].map(Math.floor);
      await game.hold([aimX > x ? "d" : aimX < x ? "a" : aimY > y ? "s" : "w"]);
      if ((await game.screen()) !== "playing") await page.keyboard.press("r");
    }
    await report(`${side}x${side}`, page);
  });
}
