import { PHONE, codeOf, expect, hedgerow, test } from "./game.js";

const boardOf = (code) => JSON.parse(hedgerow("export", code, "--format", "json"));

/** The middle of each side between two squares, and whether it is open. */
function sidesOf({ cells, passages }) {
  const open = new Set(passages.map(String));
  return cells.flatMap(([x, y], a) =>
    cells.flatMap(([otherX, otherY], b) =>
      a < b && Math.hypot(x - otherX, y - otherY) === 1 ? [{ at: [(x + otherX + 1) / 2, (y + otherY + 1) / 2], cells: [a, b], isOpen: open.has(`${a},${b}`) }] : [],
    ),
  );
}

/** How light the canvas is round each place in the maze, from 0 to 1. Red tells gravel from leaves. */
async function lightAt(game, places) {
  const [x, y, left, top, scale] = await game.whereabouts();
  const pixels = places.map((at) => [left + (at[0] - x) * scale, top + (at[1] - y) * scale]);
  return game.page.evaluate(({ pixels, reach }) => {
    const canvas = document.querySelector("#canvas");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const red = (x, y) => data[4 * (Math.round(y * devicePixelRatio) * width + Math.round(x * devicePixelRatio))];
    return pixels.map(([x, y]) => {
      const samples = [-reach, 0, reach].flatMap((across) => [-reach, 0, reach].map((down) => red(x + across, y + down)));
      return samples.toSorted((a, b) => a - b)[4] / 255;
    });
  }, { pixels, reach: 0.06 * scale });
}

/** Which of the sides have a hedge drawn on them. */
async function hedged(game, sides) {
  return (await lightAt(game, sides.map(({ at }) => at))).map((light) => light < 0.62);
}

for (const contrast of ["no-preference", "more"]) {
  test(`a hedge is drawn on every shut side and on no open one, with ${contrast} for contrast`, async ({ game, page }) => {
    await page.emulateMedia({ contrast, reducedMotion: "reduce" });
    const code = codeOf("--size 14x9");
    await game.open(code);
    const { start, goals, ...board } = boardOf(code);
    const sides = sidesOf(board).filter(({ cells }) => ![start, ...goals].some((end) => cells.includes(end)));
    expect(await hedged(game, sides)).toEqual(sides.map(({ isOpen }) => !isOpen));
  });
}

test("a win bursts the hedges, which grow back round the route and then everywhere", async ({ game }) => {
  const code = codeOf("--size 9x7");
  await game.open(code);
  await game.playThrough();
  const board = boardOf(code);
  const way = JSON.parse(hedgerow("solve", code, "--json")).path.map(String);
  const isOnTheWay = (cell) => way.includes(String(board.cells[cell]));
  const walls = sidesOf(board).filter(({ isOpen, cells }) => !isOpen && !cells.includes(board.goals[0]));
  const standing = async (isBeside) => {
    const drawn = await hedged(game, walls.filter(({ cells }) => cells.some(isOnTheWay) === isBeside));
    return drawn.filter(Boolean).length / drawn.length;
  };
  await game.pass(800);
  expect(await standing(true)).toBeLessThan(0.35);
  await game.pass(1550);
  expect(await standing(true)).toBeGreaterThan(0.9);
  expect(await standing(false)).toBeLessThan(0.35);
  await game.pass(1400);
  expect([await standing(true), await standing(false)]).toEqual([1, 1]);
});

test("with less motion, nothing stirs and the hedges stay up at a win", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const code = codeOf("--size 6x4");
  await game.open(code);
  await game.pass(400);
  const picture = () => page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await game.pass(1300);
  expect((await picture()) === before).toBe(true);
  await game.playThrough();
  await game.pass(800);
  const board = boardOf(code);
  const walls = sidesOf(board).filter(({ isOpen, cells }) => !isOpen && !cells.includes(board.goals[0]));
  expect(await hedged(game, walls)).not.toContain(false);
});

test("the night looks the same whatever maze it hides", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const codes = ["1", "2"].map((seed) => hedgerow("generate", "--format", "code", "--size", "9", "--seed", seed));
  const places = sidesOf(boardOf(codes[0])).map(({ at }) => at).filter(([x, y]) => Math.hypot(x, y) > 5.5 && y < 4);
  await game.open(`${codes[0]}.blind`);
  const first = await lightAt(game, places);
  await page.evaluate((link) => (location.hash = link), `${codes[1]}.blind`);
  await expect.poll(() => game.pass(200).then(() => game.code())).toBe(codes[1]);
  await game.pass(400);
  expect(await lightAt(game, places)).toEqual(first);
  expect(Math.max(...first)).toBeLessThan(0.2);
  expect((await lightAt(game, [[0.5, 0.5]]))[0]).toBeGreaterThan(0.7);
});

test("the plain look follows the system until the player chooses, and the choice is kept", async ({ game, page }) => {
  const root = page.locator("html");
  await game.open(codeOf("--size 5"));
  await expect(root).toHaveAttribute("data-look", "garden");
  await page.emulateMedia({ contrast: "more" });
  await game.pass(50);
  await expect(root).toHaveAttribute("data-look", "plain");
  expect(await lightAt(game, [[-0.4, 2.5], [0, 2.5]])).toEqual([1, 0]);

  await game.menu("open-settings", "setting-look");
  await game.reload();
  await expect(root).toHaveAttribute("data-look", "garden");
});

for (const [device, options] of [["a desktop", { viewport: { width: 1280, height: 800 } }], ["a phone", PHONE]]) {
  test.describe(`on ${device}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("landmarks stand round the maze, and none under a control", async ({ game, page }) => {
      await game.open(codeOf("--size 7x5"));
      await game.pass(400);
      // Every landmark has the one brown outline, and no lawn does.
      const outlined = await page.evaluate(() => {
        const canvas = document.querySelector("#canvas");
        const count = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          if (!width || !height) return [];
          const { data } = canvas.getContext("2d").getImageData(...[x, y, width, height].map((it) => it * devicePixelRatio));
          return [data.filter((red, at) => at % 4 === 0 && red > data[at + 1] && red < 100).length];
        };
        return { whole: count(canvas)[0], controls: [...document.querySelectorAll(".floats")].flatMap(count) };
      });
      expect(outlined.whole).toBeGreaterThan(300);
      expect(new Set(outlined.controls)).toEqual(new Set([0]));
    });
  });
}
