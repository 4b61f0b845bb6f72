import load, { start } from "./hedgerow.js";
import { forced, keepForOffline, ofTheBrowser, openLanguage } from "./language.js";
import * as words from "./words.js";
const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const table = openLanguage("");
try {
await Promise.all([table, load()]);
start(await table, ofTheBrowser, forced);
loading.hidden = true;
} catch (error) {
await table.catch(() => {});
loading.textContent = words.pageCannotStart(String(error));
}
keepForOffline("").catch(() => {});
