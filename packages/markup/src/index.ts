export { canStamp, type StampOptions, stamp } from "./stamp/stamp.js";
