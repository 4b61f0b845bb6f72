import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/{language,loader,open,reader-view,speaker}.js", "static/print*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/offline.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["static/{reader-worker,tables}.js"], languageOptions: { globals: globals.worker } },
  { files: ["static/worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  {
    // Tests run in Node, and hand functions to the page.
    files: ["tests/**", "pictures/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "no-empty-pattern": "off" },
  },
];
