import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
