import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows the browser's names, and checks every use.
      "no-undef": "off",
      "eqeqeq": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-imports": ["error", {patterns: [{regex: "^[^#]", message: "The page's import map knows only names such as #dom.js."}]}],
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(property => ({property, message: "Users' text must stay text."}))],
    },
  },
];
