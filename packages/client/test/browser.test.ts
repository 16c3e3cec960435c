import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";

test("a browser bundle pulls in nothing of Node, and no zod", async () => {
  const imported: string[] = [];
  await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "record", enforce: "pre", resolveId: (id) => void imported.push(id) }],
    build: {
      write: false,
      lib: { entry: fileURLToPath(new URL("../dist/index.js", import.meta.url)), formats: ["es"] },
    },
  });
  const packages = new Set(imported.filter((id) => /^[@a-z][^:]|^node:/.test(id)));
  expect([...packages].sort()).toEqual(["@clicksmith/protocol/lite", "@clicksmith/protocol/routes"]);
});
