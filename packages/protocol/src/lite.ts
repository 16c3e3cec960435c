// The part of the protocol that needs no zod, for programs that must start quickly or stay small.
export * from "./branches.js";
export * from "./direct.js";
export * from "./errors.js";
export * from "./git-variables.js";
export * from "./left-behind.js";
export * from "./limits.js";
export * from "./look-text.js";
export * from "./page-route.js";
export * from "./probe.js";
export * from "./remedies.js";
export * from "./run-status.js";
export * from "./second-server.js";
export * from "./target.js";
export * from "./version.js";
export * from "./waiting.js";
