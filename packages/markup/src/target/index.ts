export { AppSource, CODE, readSourceFile, STYLES } from "../app/app-source.js";
export { readsIn } from "../app/reads.js";
export { countViews } from "./data-flow.js";
export { type DataText, findDataText, isYaml } from "./data-text.js";
export { chooseStop, findTarget } from "./find-target.js";
export { outermostAround } from "./stand-in.js";
export { allStopsOf, allUsesAround, hintsOf, type Stop, stopsOf } from "./stops.js";
