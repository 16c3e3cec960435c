import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { credentialFor } from "@clicksmith/discovery";
import { operations } from "@clicksmith/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { bareDaemon, writeFiles } from "../helpers/bare-daemon.js";

const APP_ORIGIN = "http://localhost:5173";
const EXTENSION = `chrome-extension://${"a".repeat(32)}`;
const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};
const ALL = Object.keys(operations);

// Written out, so that a slip in the table of operations fails here.
const PUBLIC = ["health", "pair"];
const OWNER_ONLY = [
  "stop",
  "setEnvironment",
  "createPairingCode",
  "revokePairing",
  "getDevServerCredential",
  "registerApp",
];
const DEV_SERVER_ONLY = ["getPreviewSource", "awaitHandover", "noteVisit"];
const MAY_CALL = {
  none: PUBLIC,
  wrong: PUBLIC,
  panel: ALL.filter(
    (name) => !OWNER_ONLY.includes(name) && ![...DEV_SERVER_ONLY, "waitForRequest"].includes(name),
  ),
  waiter: [...PUBLIC, "waitForRequest"],
  looker: [...PUBLIC, "look"],
  devserver: [...PUBLIC, ...DEV_SERVER_ONLY, "getPreview", "reportPreviewError"],
  agent: [
    ...PUBLIC,
    "listProviders",
    "createAgent",
    "sendMessage",
    "cancelAgent",
    "deleteAgent",
    "setAgentMode",
    "respondToPermission",
    "listAgents",
    "getAgent",
    "waitForAgent",
    "fetchTimeline",
  ],
};

async function withCredentials() {
  const daemon = await bareDaemon();
  const pair = async (more = {}) => {
    const { code } = await daemon.ok("POST /pairing-code", { appUrl: `${APP_ORIGIN}/pricing` });
    return (await daemon.ok("POST /pair", { code, ...more })).credential;
  };
  const credentials = {
    none: "",
    wrong: "0".repeat(64),
    waiter: credentialFor("waiter", daemon.config.token),
    looker: `look-1-${credentialFor("looker 1", daemon.config.token)}`,
    panel: await pair(),
    devserver: (await daemon.ok("GET /dev-server-credential")).credential,
    agent: daemon.service.credentials.issue({ role: "agent", agentId: "someone" }),
  };
  return { ...daemon, pair, credentials };
}

/** fetch will not send a Host of our choosing. */
async function send(url: string, route: string, headers: Record<string, string>) {
  const [method, path] = route.replaceAll(/:\w+/g, "1").split(" ");
  // With no body, this one would wait for most of a minute.
  const input = path === "/wait-for-request" ? '{"timeoutSeconds":0}' : undefined;
  const type = input && { "content-type": "application/json" };
  const request = http
    .request(url + path, { method, headers: { ...headers, ...type }, agent: false })
    .end(input);
  const [response, socket] = await Promise.race([once(request, "response"), once(request, "upgrade")]);
  socket?.destroy();
  const body = socket ? "" : await text(response);
  return {
    status: response.statusCode,
    code: /"code":"([A-Z_]+)"/.exec(body)?.[1],
    headers: response.headers,
  };
}

test.each(Object.keys(MAY_CALL))("every operation, with the credential: %s", async (role) => {
  const { url, credentials, socket } = await withCredentials();
  const headers = { authorization: `Bearer ${credentials[role]}` };
  const isStranger = role === "none" || role === "wrong";
  const denial = isStranger ? "UNAUTHORIZED" : "FORBIDDEN";
  expect((await send(url, "GET /ws", { ...UPGRADE, ...headers })).status).toBe(isStranger ? 401 : 101);
  expect((await send(url, "POST /mcp/agents", headers)).code === denial).toBe(
    !MAY_CALL[role].includes("listAgents"),
  );

  const open = isStranger ? undefined : await socket("", credentials[role]);
  const allowed = [];
  let replies = 0;
  for (const [name, { http: route, message }] of Object.entries(operations)) {
    if (message) open?.send({ type: "session", id: name, message: { type: message } });
    const code = route
      ? (await send(url, route, headers)).code
      : open
        ? (await open.until("reply", ++replies)).error?.code
        : denial;
    if (code !== denial) allowed.push(name);
  }
  expect(allowed.toSorted((a, b) => a.localeCompare(b))).toEqual(
    MAY_CALL[role].toSorted((a, b) => a.localeCompare(b)),
  );
});

test.each([
  ["host", "app.example", "FORBIDDEN_HOST"],
  ["host", "127.0.0.1.app.example:8722", "FORBIDDEN_HOST"],
  ["origin", "https://app.example", "FORBIDDEN_ORIGIN"],
  ["origin", "null", "FORBIDDEN_ORIGIN"],
  ["origin", APP_ORIGIN, "FORBIDDEN_ORIGIN"],
])("every transport refuses the %s %s, even with the owner's token", async (header, value, code) => {
  const { url, config } = await withCredentials();
  const headers = { authorization: `Bearer ${config.token}`, [header]: value };
  const routes = [
    ...Object.values(operations).flatMap(({ http: route }) => route ?? []),
    "POST /mcp/agents",
    "GET /",
    "OPTIONS /run",
  ];
  for (const route of routes)
    expect([route, await send(url, route, headers)]).toMatchObject([route, { status: 403, code }]);
  expect(await send(url, "GET /ws", { ...UPGRADE, ...headers })).toMatchObject({ status: 403, code });
});

test("its own origin, a listed one and a paired extension's may call, with a credential", async () => {
  const { url, root, pair, config } = await withCredentials();
  const from = (origin: string, token = config.token) =>
    send(url, "GET /runs", { origin, authorization: `Bearer ${token}` });
  expect((await from(url)).status).toBe(200);
  expect((await from(EXTENSION)).status).toBe(403);
  expect((await from(EXTENSION, await pair({ extensionOrigin: EXTENSION }))).status).toBe(200);

  writeFiles(root, { ".clicksmith/agents.config.json": '{"allowedOrigins":["http://localhost:4000"]}' });
  expect(await from("http://localhost:4000")).toMatchObject({
    status: 200,
    headers: { "access-control-allow-origin": "http://localhost:4000" },
  });
  expect((await from("http://localhost:4000", "")).status).toBe(401);
});

test("a browser's socket takes its credential as a subprotocol, never from the URL", async () => {
  const { url, credentials } = await withCredentials();
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, [
    "clicksmith.v1",
    `bearer.${credentials.panel}`,
  ]);
  await once(socket, "open");
  expect(socket.protocol).toBe("clicksmith.v1");
  socket.close();
  expect((await send(url, `GET /ws?token=${credentials.panel}`, UPGRADE)).status).toBe(401);
});

test.each(["devserver", "agent"])("the %s's socket gets no run's events", async (role) => {
  const { socket, credentials, run } = await withCredentials();
  const { send: sendFrame, until, frames } = await socket("", credentials[role]);
  const { runId } = await run("echo secret");
  sendFrame({ type: "subscribe", runId });
  expect(await until("error")).toMatchObject({ code: "FORBIDDEN" });
  expect(frames).toHaveLength(2);
});

test("a pairing code works once, and for a minute", async () => {
  const { ok, refused } = await bareDaemon();
  const [used, late] = [await ok("POST /pairing-code"), await ok("POST /pairing-code")];
  expect(new URL(used.url)).toMatchObject({ pathname: "/pair", hash: `#${used.code}` });
  await ok("POST /pair", { code: used.code });
  expect(await refused("POST /pair", { code: used.code })).toMatchObject({
    status: 401,
    code: "BAD_PAIRING_CODE",
  });
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_001 });
  expect(await refused("POST /pair", { code: late.code })).toMatchObject({ status: 401 });
});

test("a pairing outlives a restart and lets its app frame the panel, until it is revoked", async () => {
  const first = await withCredentials();
  const { url, ok, socket } = await first.restart();
  const framedBy = async (route: string) =>
    /frame-ancestors (.*)/.exec((await send(url, route, {})).headers["content-security-policy"])?.[1];
  const asApp = `?origin=${encodeURIComponent(APP_ORIGIN)}`;
  expect([
    await framedBy(`GET /panel${asApp}`),
    await framedBy(`GET /${asApp}`),
    await framedBy("GET /panel?origin=*"),
  ]).toEqual([APP_ORIGIN, "'none'", "'none'"]);

  const { ws } = await socket("", first.credentials.panel);
  const closed = once(ws, "close");
  await ok(`DELETE /pairing/${(await ok("GET /pairings")).pairings[0].id}`);
  await closed;
  expect((await send(url, "GET /runs", { authorization: `Bearer ${first.credentials.panel}` })).status).toBe(
    401,
  );
  expect(await framedBy(`GET /panel${asApp}`)).toBe("'none'");
});
