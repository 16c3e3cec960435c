import vm from "node:vm";
import { expect, test } from "vitest";
import { patchSource } from "../../src/node/patches.js";
import { ON_COMPILER } from "../../src/node/role.js";

test.each([
  ["/webpack/lib/webpack.js", "const createCompiler = (compiler) => { compiler.hooks.environment.call(); };"],
  ["/@rspack/core/dist/index.js", "function createCompiler(o){return o.a=1,o.hooks.environment.call(),o}"],
])("%s hands over its compiler before the rules are compiled", (file, source) => {
  const calls = [];
  const compiler = { hooks: { environment: { call: () => calls.push("environment") } } };
  const context = vm.createContext({ given: compiler, [ON_COMPILER]: (each) => calls.push(each) });
  vm.runInContext(`${patchSource(file, source)}; createCompiler(given)`, context);
  expect(calls).toEqual([compiler, "environment"]);
});
