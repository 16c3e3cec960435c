// Applies a run with the built core, and dies by SIGKILL just before its Nth change to the disk.
import fs from "node:fs";
import { MainTree } from "../../dist/apply/main-tree.js";
import { createLogger } from "../../dist/util/log.js";

const { config, request, dieAt, dieOn = "" } = JSON.parse(process.argv[2]);
let calls = 0;
for (const name of ["renameSync", "linkSync", "symlinkSync", "unlinkSync", "rmdirSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (`${name} ${args.join(" ")}`.includes(dieOn) && ++calls === dieAt)
      process.kill(process.pid, "SIGKILL");
    return real(...args);
  };
}
const mainTree = new MainTree(config, undefined, createLogger("error"));
const record = (outcome) => fs.writeSync(1, JSON.stringify(outcome));
await (request
  ? mainTree.apply({ ...request, signal: new AbortController().signal }, record)
  : mainTree.recover(record));
