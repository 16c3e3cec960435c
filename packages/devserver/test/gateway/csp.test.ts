import { expect, test } from "vitest";
import { widenPolicies } from "../../src/gateway/csp.js";

test.each([
  ["frame-ancestors 'none'", "frame-ancestors 'none'"],
  ["script-src 'unsafe-inline'", "script-src 'unsafe-inline' 'self'"],
  ["script-src 'nonce-a' 'strict-dynamic'", "script-src 'nonce-a' 'strict-dynamic' 'nonce-n'"],
  ["script-src 'none'; script-src-elem a", "script-src 'none'; script-src-elem a 'self'"],
  ["child-src a", "child-src a; frame-src a http://d"],
  ["IMG-SRC a; img-src b, connect-src 'self'", "img-src a data:, connect-src 'self'"],
  [
    "default-src 'none';",
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; frame-src http://d",
  ],
])("%s", (policy, widened) => {
  expect(widenPolicies(policy, { nonce: "n", panelOrigin: "http://d" })).toBe(widened);
});
