import { defineConfig } from "vite";

// Not library mode, which leaves ES modules unminified.
export default defineConfig({
  base: "./",
  build: {
    outDir: "dist/browser",
    modulePreload: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: "src/picker.ts",
      preserveEntrySignatures: "allow-extension",
      output: { entryFileNames: "picker.js", chunkFileNames: "[name]-[hash].js" },
    },
  },
});
