// For a host that bundles the panel into a page of its own, as the extension does.
import "./no-eval.js";

export { connect } from "./daemon/connection.js";
export { mountPanel } from "./mount.js";
