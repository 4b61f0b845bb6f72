// A web host in front of `hedgerow serve`, which can fail as real ones do or publish a new release.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "./game.js";

/** Each takes the response, and the file that was asked for. */
export const FAULTS = {
  "answers 503": (response) => response.writeHead(503, { "Content-Type": "text/html" }).end("<h1>Back soon</h1>"),
  "is behind a sign-in page": (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("Sign in"),
  "never answers": () => {},
  "stalls in mid-file": (response, { headers, body }) => response.writeHead(200, headers).write(body.subarray(0, 99)),
  "is gone": (response) => response.destroy(),
};

// A script that WebDriver runs has modules of its own, so it could not import the page's.
const SECOND_LOADER = `import * as hedgerow from "./hedgerow.js";
window.hedgerow = hedgerow;
document.documentElement.dataset.release = "second";
`;

/** What differs in the second release. */
const EDITS = {
  "loader.js": (text) => SECOND_LOADER + text,
  "print.js": (text) => `${text}\ndocument.documentElement.dataset.release = "second";`,
  "reader.js": (text) => `${text}\n// second`,
};

/** The service worker of a release called "second", in which these files have these texts. */
export function secondWorker(script, files) {
  const [names, hashes] = ["FILES", "HASHES"].map((list) => script.match(`${list} = "(.+)"`)[1].split(" "));
  for (const [name, text] of Object.entries(files)) {
    script = script.replace(hashes[names.indexOf(name)], `sha256-${createHash("sha256").update(text).digest("base64")}`);
  }
  return script.replace(/RELEASE = ".*"/, 'RELEASE = "second"');
}

async function secondRelease(server) {
  const text = async (name) => (await fetch(new URL(name, server))).text();
  const files = {};
  for (const [name, edit] of Object.entries(EDITS)) files[name] = edit(await text(name));
  return { ...files, "offline.js": secondWorker(await text("offline.js"), files) };
}

export const test = base.extend({
  host: async ({ server }, use) => {
    // `newFiles` are those of the new release that have been uploaded so far.
    const host = { fault: undefined, faultyFiles: /./, hasNewRelease: false, newFiles: /./ };
    const second = await secondRelease(server);
    const listener = createServer(async ({ url }, response) => {
      const original = await fetch(new URL(url, server));
      const headers = { "Content-Type": original.headers.get("Content-Type"), "Cache-Control": "no-store" };
      const renewed = host.hasNewRelease && host.newFiles.test(url) && second[url.slice(1)];
      const body = Buffer.from(renewed || (await original.arrayBuffer()));
      if (host.fault && host.faultyFiles.test(url)) host.fault(response, { headers, body });
      else response.writeHead(original.status, headers).end(body);
    });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${listener.address().port}/`;
    await use(host);
    listener.close();
    listener.closeAllConnections();
  },
});
