export { canStamp, type Stamped, type StampOptions, stamp } from "./stamp.js";
