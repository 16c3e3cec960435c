import { expect, test } from "vitest";
import { unwatchStateFolder } from "../../src/webpack/unwatch.js";

test("webpack ignores the state folder, beside what it ignored", () => {
  const { ignored, poll } = unwatchStateFolder(Object.freeze({ ignored: /node_modules/, poll: 5 }), "/app");
  const files = [".clicksmith", ".clicksmith/runs/a", "node_modules/a", "src/clicksmith/a", ".clicksmith.ts"];
  expect(files.filter((file) => !ignored.test(`/app/${file}`))).toEqual(files.slice(3));
  expect(poll).toBe(5);
  expect(unwatchStateFolder({ ignored: "**/tmp" }, "/app").ignored).toEqual(["**/tmp", "**/.clicksmith"]);
});

test("a checkout inside the state folder is still watched", () => {
  expect(unwatchStateFolder({ ignored: /a/ }, "/app/.clicksmith/worktrees/1")).toEqual({ ignored: /a/ });
});
