// Rooms, played for real.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { expect, misplacedControls, test } from "./game.js";
import { device, host, onScreen, press, terminal, wayThrough } from "./party.js";

const ARROWS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

async function countedIn(game) {
  await onScreen(game, "playing");
  await expect(game.page.locator("#count")).not.toHaveText(/^\d$/);
}

/** A walker that takes single steps makes the same moves however busy the machine is. */
async function stepper(browser, server, options) {
  const game = await device(browser, server, options);
  await game.page.evaluate(() => localStorage.setItem("hedgerow/settings.json", '{"version": 2, "settings": {"walker": true, "step": true}}'));
  await game.reload();
  return game;
}

async function step(game, key) {
  const before = (await game.whereabouts())[6];
  await game.page.keyboard.press(key);
  await expect.poll(async () => (await game.whereabouts())[6] !== before || (await game.screen()) !== "playing", { intervals: [50] }).toBe(true);
}

test("two browsers and a terminal play a party, through a reload in mid-round", async ({ browser, server }) => {
  const teacher = await device(browser, server, { viewport: { width: 800, height: 500 } });
  const address = await host(teacher, ["race", "torch"]);
  await expect(teacher.panel).toContainText("hedgerow serve --host 0.0.0.0");
  await press(teacher, "open-guests", "party-typednames", "back");

  const child = await stepper(browser, server, { viewport: { width: 320, height: 560 } });
  await child.page.goto(address.toLowerCase());
  await child.row("party-name").locator("input").pressSequentially("<b>Ann</b>");
  await expect(teacher.page.locator("#crowd li")).toHaveText(["<b>Ann</b>"]);
  expect(await child.page.evaluate(misplacedControls)).toEqual([]);
  const pipe = terminal(address);
  await expect(teacher.page.locator("#crowd li")).toHaveCount(2);

  for (const round of [1, 2]) {
    await press(teacher, "party-advance");
    await countedIn(child);
    const way = wayThrough(child.room.round.code);
    pipe.type(way);
    for (const point of way.slice(0, 4)) await step(child, ARROWS[point]);
    if (round === 1) {
      const cell = (await child.whereabouts())[6];
      await child.pass(1500);
      await Promise.all([child.reload(), teacher.reload()]);
      await Promise.all([onScreen(child, "playing"), onScreen(teacher, "spectating")]);
      expect((await child.whereabouts())[6]).toBe(cell);
    }
    await expect(teacher.page.locator("#hud-facts")).toContainText("1/2");
    for (const point of way.slice(4)) await step(child, ARROWS[point]);
    await onScreen(teacher, "standings");
    await expect(child.panel).toContainText(`You scored 75, and have ${75 * round} in all.`);
  }
  await press(teacher, "party-advance");
  await expect(teacher.page.locator("#podium li")).toHaveText([/200 points$/]);
  expect([await pipe.ended, pipe.said]).toEqual([[0, null], expect.stringContaining("You win!")]);

  const download = teacher.page.waitForEvent("download");
  await press(teacher, "party-results");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/",200,100,.*\r\n"<b>Ann<\/b>",150,75,/);
  await teacher.tool("Menu");
  await press(teacher, "party-close");
  await expect(async () => {
    if ((await teacher.screen()) === "aside") await teacher.pass(600).then(() => press(teacher, "party-close"));
    expect(await teacher.screen()).toBe("title");
  }).toPass();
  await expect(child.panel).toContainText("The room has closed.");
  expect(await child.page.evaluate(() => localStorage.getItem("hedgerow/save.json"))).toBeNull();
  await Promise.all([teacher, child].map((it) => it.page.context().close()));
});

test("a guide signals a runner out of a maze that only the guide can see", async ({ browser, server }) => {
  const runner = await stepper(browser, server, { viewport: { width: 500, height: 640 } });
  const address = await host(runner, ["guide"]);
  await press(runner, "party-hostplays");
  const guide = await device(browser, server);
  await guide.tool("Menu");
  await press(guide, "open-together", "open-joining");
  await guide.page.keyboard.type(address.slice(-5).toLowerCase());
  await expect(runner.page.locator("#crowd li")).toHaveCount(2);
  await press(runner, "party-advance");
  await countedIn(runner);
  await expect(guide.page.locator("#banner")).toContainText("Only you have the map.");

  const keys = { "Straight on!": "ArrowUp", "Turn left!": "ArrowLeft", "Turn right!": "ArrowRight", "Turn round!": "ArrowLeft" };
  const banner = runner.page.locator("#banner.urgent");
  for (const point of wayThrough(guide.room.round.code)) {
    await guide.control("stop").click();
    await expect(banner).toHaveText("Stop!");
    for (let key; key !== "ArrowUp"; ) {
      await guide.control(point).click();
      await expect(banner).toHaveText(/^(Turn|Straight)/);
      key = keys[await banner.textContent()];
      await (key === "ArrowUp" ? step(runner, key) : runner.page.keyboard.press(key));
    }
  }
  await expect(guide.panel).toContainText("You scored 100");
  await Promise.all([runner, guide].map((it) => it.page.context().close()));
});

test("a page that picks a code which is taken picks another", async ({ browser, server }) => {
  const [codes, hosts] = [new Set(), [await device(browser, server), await device(browser, server)]];
  for (const game of hosts) {
    await game.page.addInitScript(() => (Math.random = () => 0.25));
    await game.reload();
    await game.tool("Menu");
    await press(game, "open-together", "party-open");
    await expect(game.page.locator("#room-code")).not.toBeEmpty();
    codes.add(await game.page.locator("#room-code").textContent());
  }
  expect(codes.size).toBe(2);
  await Promise.all(hosts.map((it) => it.page.context().close()));
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("the manual's proxy spreads rooms over two servers, under a sub-path, with TLS", async ({ browser }, testInfo) => {
  const file = (name) => testInfo.outputPath(name);
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...certify.split(" "), "-keyout", file("key.pem"), "-out", file("cert.pem")], { stdio: "pipe" });
  const servers = [0, 1].map(() => spawn(process.env.HEDGEROW, ["serve", "--port", "0", "--no-open", "--behind-proxy"]));
  const sites = (await Promise.all(servers.map((it) => once(createInterface(it.stdout), "line")))).flat();
  const port = await freePort();
  const recipe = readFileSync("../../docs/rooms.md", "utf8").match(/```nginx\n([^`]*)```/)[1]
    .replace(/127\.0\.0\.1:841([78])/g, (_, last) => new URL(sites[last - 7]).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`).join(" ");
  writeFileSync(file("nginx.conf"), `daemon off; master_process off; pid pid; events {} http { access_log off; ${folders} ${recipe} }`);
  const proxy = spawn(existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx", ["-p", file(""), "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const seats = [];
  try {
    const site = `https://127.0.0.1:${port}/maze/`;
    let teacher;
    await expect(async () => (teacher = await device(browser, site, { ignoreHTTPSErrors: true, serviceWorkers: "block" }))).toPass({ timeout: 60_000 });
    const address = await host(teacher, ["race"]);
    expect(address).toMatch(new RegExp(`^${site}[A-Z]{5}$`));
    await teacher.page.locator("#qr").screenshot({ path: file("qr.png") });
    const scanned = execFileSync("zbarimg", ["--raw", "-q", file("qr.png")], { encoding: "utf8", stdio: "pipe" }).trim();
    expect(scanned).toBe(`${site}#room-${address.slice(-5)}`);

    const stranger = terminal(scanned);
    expect([await stranger.ended, stranger.said]).toEqual([[2, null], expect.stringContaining("certificate")]);
    const pipe = terminal(scanned, { SSL_CERT_FILE: file("cert.pem") });
    seats.push(pipe.child);
    await expect(teacher.page.locator("#crowd li")).toHaveCount(1);
    await press(teacher, "party-advance");
    await onScreen(teacher, "spectating");
    pipe.type(wayThrough(teacher.room.round.code));
    await expect(teacher.panel).toContainText("wins the round");
    await teacher.page.goto(address);
    await expect(teacher.row("party-advance")).toBeVisible();

    const greet = (page, site, codes, opens) => page.evaluate(([site, codes, opens]) => Promise.all(codes.map((code) => new Promise((answer) => {
      const socket = new WebSocket(`${site.replace("http", "ws")}rooms/${code}`);
      socket.onopen = () => socket.send(JSON.stringify({ protocol: 1, opens }));
      socket.onmessage = ({ data }) => (answer("welcome" in JSON.parse(data)), socket.close());
    }))), [site, codes, opens]);
    const codes = [..."BCDFGHJKLMNPQRSTVWXZ"].map((letter) => `${letter}KKKK`);
    for (const opens of [true, false]) expect(await greet(teacher.page, site, codes, opens)).not.toContain(false);
    const held = [];
    for (const own of sites) {
      await teacher.page.goto(`${own}licences.txt`);
      held.push(await greet(teacher.page, own, codes, false));
    }
    expect(held[0]).toEqual(held[1].map((it) => !it));
    expect(new Set(held[0]).size).toBe(2);
    await teacher.page.context().close();
  } finally {
    [proxy, ...servers, ...seats].forEach((it) => it.kill());
  }
});

test("over plain http, Files and the print shop say that a download may be held back", async ({ playwright, server }) => {
  const args = ["--mute-audio", "--host-resolver-rules=MAP classroom.test 127.0.0.1"];
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args });
  for (const [site, isPlain] of [[server.replace("127.0.0.1", "classroom.test"), true], [server, false]]) {
    const game = await device(browser, site);
    await press(game, "next");
    await game.pass(700);
    await game.tool("Files");
    await expect(game.page.locator("#plain-http")).toBeVisible({ visible: isPlain });
    await game.page.getByRole("button", { name: "Print", exact: true }).click();
    await expect(game.page.locator("#download")).toBeEnabled();
    await expect(game.page.locator("#plain-http")).toBeVisible({ visible: isPlain });
    await game.page.close();
  }
  await browser.close();
});
