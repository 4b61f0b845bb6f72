// Starts the game, and the worker that keeps it for offline use.

import load, { start } from "./hedgerow.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

try {
  await load();
  start();
  loading.hidden = true;
} catch (error) {
  loading.textContent = `Hedgerow could not start (${error}). It needs a recent browser, and a web server rather than a file.`;
}

// Without it, as in some private windows, the game plays all the same.
navigator.serviceWorker?.register("offline.js").catch(() => {});
