// A web host in front of `hedgerow serve`, which can fail as real ones do or publish a new release.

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
  "/loader.js": (text) => SECOND_LOADER + text,
  "/offline.js": (text) => text.replace(/RELEASE = ".*"/, 'RELEASE = "second"'),
};

export const test = base.extend({
  host: async ({ server }, use) => {
    const host = { fault: undefined, faultyFiles: /./, hasNewRelease: false };
    const listener = createServer(async ({ url }, response) => {
      const original = await fetch(new URL(url, server));
      const headers = { "Content-Type": original.headers.get("Content-Type"), "Cache-Control": "no-store" };
      const edit = host.hasNewRelease && EDITS[url];
      const body = Buffer.from(edit ? edit(await original.text()) : await original.arrayBuffer());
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
