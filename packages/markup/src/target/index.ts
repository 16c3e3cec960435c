export { AppSource, readSourceFile } from "../app/app-source.js";
export { type DataText, findDataText, isYaml } from "./data-text.js";
export { chooseStop, findTarget } from "./find-target.js";
export { hintsOf, type Stop, stopsOf, usesAround } from "./stops.js";
