// Starts the game, and the worker that keeps it for offline use.

import load, { start } from "./hedgerow.js";
import * as words from "./words.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));

try {
  await load();
  start();
  loading.hidden = true;
} catch (error) {
  loading.textContent = words.pageCannotStart(String(error));
}

// Without it, as in some private windows, the game plays all the same.
navigator.serviceWorker?.register("offline.js").catch(() => {});
