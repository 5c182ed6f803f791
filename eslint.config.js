import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "**/vendor/lit-html/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: render it with lit-html.",
        })),
      ],
    },
  },
  { files: ["src/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/kingclub/pocket/worker/**"], languageOptions: { globals: globals.worker } },
  { files: ["benchmarks/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
