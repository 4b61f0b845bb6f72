import { chart, codeOf, test } from "./game.js";

test.use({ viewport: { width: 1280, height: 800 } });

for (const side of [17, 500]) {
  test(`a frame at ${side}x${side}`, async ({ game, page }) => {
    await page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.frameTimes = [];
      window.requestAnimationFrame = (frame) =>
        request((now) => {
          const start = performance.now();
          frame(now);
          window.frameTimes.push(performance.now() - start);
        });
    });
    const code = codeOf(`--size ${side} --ends random`);
    const { centres, onward } = chart(code);
    const cells = new Map(centres.map(([x, y], cell) => [`${Math.floor(x)},${Math.floor(y)}`, cell]));
    await game.open(code, { realTime: true });

    const times = () => page.evaluate(() => window.frameTimes);
    while ((await times()).length < 600) {
      const [x, y] = (await game.whereabouts()).map(Math.floor);
      const [aimX, aimY] = centres[onward.get(cells.get(`${x},${y}`))].map(Math.floor);
      await game.hold([aimX > x ? "d" : aimX < x ? "a" : aimY > y ? "s" : "w"]);
      if ((await game.screen()) !== "playing") await page.keyboard.press("r");
    }
    const sorted = (await times()).slice(30).sort((a, b) => a - b);
    const mean = sorted.reduce((sum, time) => sum + time) / sorted.length;
    const slow = sorted[Math.floor(sorted.length * 0.95)];
    console.log(`figure: browser frame ${side}x${side}, mean\t${mean.toFixed(2)}`);
    console.log(`figure: browser frame ${side}x${side}, 95th percentile\t${slow.toFixed(2)}`);
  });
}
