export { languageOf, parseSource } from "./parse/parse-source.js";
export type * from "./source.js";
export { canStamp, type Stamped, type StampOptions, stamp } from "./stamp.js";
