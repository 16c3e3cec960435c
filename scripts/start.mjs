// `npm start`: installs, builds and runs the demo on a machine that has only Node and git.
import { buildOnly } from "./build-only.mjs";

buildOnly("apps/demo");
await import("../apps/demo/dist/start.js");
