import Module from "node:module";
import { MODULE_HOOK } from "../files.js";
import { patchLoaded, patchSource, VITE_FILES } from "./patches.js";

type Loaded = Parameters<typeof patchLoaded>[1];
type RegisterHooks = (hooks: {
  load(url: string, context: object, nextLoad: (url: string, context: object) => Loaded): Loaded;
}) => void;

interface BunBuild {
  onLoad(options: { filter: RegExp }, load: (file: { path: string }) => Promise<object>): void;
}
declare const Bun: {
  plugin(plugin: { name: string; setup(build: BunBuild): void }): void;
  file(path: string): { text(): Promise<string> };
};

/** Has this process's runtime pass the modules that it loads through `patchSource`. */
export function installPatches(): void {
  if (process.versions.bun) return installInBun();
  // Node 26 deprecates `register`. Node 22 has `registerHooks` too, but there it crashes on CommonJS
  // as soon as another tool, such as tsx, calls `register`.
  if (Number.parseInt(process.versions.node, 10) < 26) {
    patchRequire();
    return Module.register(MODULE_HOOK);
  }
  const registerHooks = Reflect.get(Module, "registerHooks") as RegisterHooks;
  registerHooks({ load: (url, context, nextLoad) => patchLoaded(url, nextLoad(url, context)) });
}

/** The asynchronous hook does not see what is loaded with `require`. */
function patchRequire(): void {
  const compile = Reflect.get(Module.prototype, "_compile") as (...args: unknown[]) => unknown;
  Reflect.set(
    Module.prototype,
    "_compile",
    function (this: Module, code: string, file: string, ...rest: unknown[]) {
      return compile.call(this, patchSource(file, code), file, ...rest);
    },
  );
}

/** Only Vite: Bun takes what a plugin loads for an ES module, which webpack is not. */
function installInBun(): void {
  Bun.plugin({
    name: "clicksmith",
    setup: (build) =>
      build.onLoad({ filter: VITE_FILES }, async ({ path }) => ({
        contents: patchSource(path, await Bun.file(path).text()),
        loader: "js",
      })),
  });
}
