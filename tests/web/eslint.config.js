// Run from the top of the repository, so that it sees both the page and its tests.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-implicit-globals": "error" } },
  {
    files: ["resources/web/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // A player's text must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
      "no-eval": "error",
    },
  },
  // A test hands some of its functions to the browser.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
