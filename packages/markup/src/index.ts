export { canStamp, type StampOptions, stamp } from "./stamp.js";
