import { defineConfig } from "vite";

// One classic script, since it is put into a page as text.
export default defineConfig({
  build: {
    outDir: "dist/probe",
    license: { fileName: "licenses.md" },
    lib: { entry: "src/probe/probe.ts", name: "probeModule", formats: ["iife"], fileName: () => "probe.js" },
  },
});
