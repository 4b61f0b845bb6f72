// A stock Firefox, which Playwright cannot drive, through the few WebDriver commands that the tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "./game.js";
import { test as base } from "./host.js";

/** WebDriver's codes for the arrow keys. */
export const ARROWS = { left: "\ue012", up: "\ue013", right: "\ue014", down: "\ue015" };

async function command(method, url, body) {
  const response = await fetch(url, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

class Firefox {
  constructor(session) {
    this.session = session;
  }

  post(path, body = {}) {
    return command("POST", `${this.session}/${path}`, body);
  }

  /** Loads the page afresh, and waits for the game to start. */
  async open(url) {
    await this.post("url", { url: "about:blank" });
    await this.post("url", { url });
    await expect.poll(() => this.evaluate(() => document.getElementById("loading")?.hidden)).toBe(true);
  }

  evaluate(script) {
    return this.post("execute/sync", { script: `return (${script})()`, args: [] });
  }

  /** Clicks what an XPath finds, as soon as it can be clicked. */
  click(xpath) {
    return expect(async () => {
      const element = await this.post("element", { using: "xpath", value: xpath });
      await this.post(`element/${Object.values(element)[0]}/click`);
    }).toPass({ timeout: 20_000 });
  }

  hold(key, duration) {
    const actions = [
      { type: "keyDown", value: key },
      { type: "pause", duration },
      { type: "keyUp", value: key },
    ];
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

export const test = base.extend({
  firefox: async ({}, use) => {
    if (!process.env.GECKODRIVER) throw new Error("run these with `cargo xtask browser-test`");
    const driver = spawn(process.env.GECKODRIVER, ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
    try {
      const [greeting] = await once(createInterface(driver.stdout), "line");
      const address = `http://${greeting.match(/127\.0\.0\.1:\d+/)}/session`;
      const options = { binary: process.env.FIREFOX, args: ["-headless", "-width=900", "-height=720"], prefs: { "media.volume_scale": "0.0", "intl.accept_languages": "en" } };
      const capabilities = { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { pageLoad: 60_000 } } };
      const firefox = new Firefox(`${address}/${(await command("POST", address, { capabilities })).sessionId}`);
      await use(firefox);
      await command("DELETE", firefox.session);
    } finally {
      driver.kill();
    }
  },
});
