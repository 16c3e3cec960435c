export * from "./address.js";
export * from "./is-alive.js";
export * from "./locate-daemon.js";
export * from "./project.js";
export * from "./replace-file.js";
export * from "./token.js";
