/** Rises only when a program written for the previous number could no longer work. */
export const PROTOCOL_VERSION = 1;
export const DAEMON_NAME = "clicksmith-daemon";
export const DEFAULT_PORT = 8722;
/** A browser cannot set a socket's headers, so it offers these two subprotocols instead. */
export const SOCKET_PROTOCOL = "clicksmith.v1";
export const BEARER_PROTOCOL_PREFIX = "bearer.";
