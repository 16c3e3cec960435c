// The tests of previews by hot reload, on Vite 5 from the registry.
process.env.TEST_VITE = "5";
await import("./vite-preview.test.js");
