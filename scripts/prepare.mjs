// Builds the command when npm installs this repository from a git URL. Any other install passes by.
import fs from "node:fs";
import path from "node:path";
import { buildOnly } from "./build-only.mjs";
import { root } from "./pnpm.mjs";

const clone = path.resolve(root);
const isNpmsClone =
  process.env.npm_execpath?.endsWith("npm-cli.js") && path.basename(clone).startsWith("git-clone");
// npm first runs an install of its own in the clone, with this variable set, and then packs it.
const isAboutToPack = !process.env._PACOTE_NO_PREPARE_;

if (isNpmsClone && isAboutToPack) {
  dropLinkToClone();
  fs.rmSync(path.join(clone, "node_modules"), { recursive: true, force: true });
  buildOnly("packages/cli", { npm_config_global: "false", npm_config_location: "project" });
}

/** That first install inherits `--global`, and so links the global package to a clone that npm is about to delete. */
function dropLinkToClone() {
  const installed = path.join(process.env.npm_config_global_prefix ?? "", "lib/node_modules", "clicksmith");
  if (!fs.existsSync(installed) || fs.realpathSync(installed) !== clone) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}
