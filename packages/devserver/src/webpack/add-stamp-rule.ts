import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { STAMP_LOADER } from "../files.js";

/** What webpack's and Rspack's compilers have in common. */
export interface Compiler {
  context: string;
  options: { mode?: string; module: { rules: unknown[] } };
}

/** Makes a development build stamp its source. A dev script may also run a production build, which is left alone. */
export function addStampRule({ context, options }: Compiler, repoRoot: string | undefined): void {
  if (options.mode !== "development" && !process.env.WEBPACK_SERVE) return;
  const loader = {
    loader: fileURLToPath(STAMP_LOADER),
    options: { repoRoot: repoRoot ?? context, jsx: jsxOf(context) },
  };
  // The last rule runs first.
  options.module.rules.push({
    test: /\.(?:m?[jt]sx?|vue|svelte)$/,
    exclude: /node_modules/,
    // A file that is imported as text or as a URL must keep its bytes.
    resourceQuery: { not: [/\b(?:raw|url|inline(?!=))\b/] },
    dependency: { not: ["url"] },
    enforce: "pre",
    use: [loader],
  });
}

/** What compiles the project's JSX, if only one candidate is installed. */
function jsxOf(folder: string): "react" | "vue" | undefined {
  const folders = createRequire(`${folder}/`).resolve.paths("vue") ?? [];
  const installed = ["react-dom", "vue", "preact", "solid-js"].filter((name) =>
    folders.some((each) => fs.existsSync(`${each}/${name}`)),
  );
  if (installed.length > 1) return undefined;
  return installed[0] === "react-dom" ? "react" : installed[0] === "vue" ? "vue" : undefined;
}
