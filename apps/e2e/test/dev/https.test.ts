import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { createCertificate, HOST } from "../../src/support/certificate.js";
import { Cli } from "../../src/support/cli.js";
import { configureWriter, OFFLINE_ENV, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";

/** An app whose server alone knows where its pair is, which is outside the project. */
async function createApp() {
  const [own, other] = await Promise.all([createCertificate(), createCertificate()]);
  const folder = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "my certs-"));
  writeFiles(folder, {
    "a.pem": own.cert,
    "a-key.pem": own.key,
    "b.pem": other.cert,
    "b-key.pem": other.key,
  });
  const file = (name) => path.join(folder, name);
  const script = `#!/bin/sh\nTLS_CERT="${file("a.pem")}" TLS_KEY="${file("a-key.pem")}" exec node server.js "$2"\n`;
  const app = await createFixtureApp("server", { files: { "serve.sh": script, "unrelated.key": other.key } });
  configureWriter(app);

  // Each of these checks the certificate and the host name, as a browser does.
  const trusting = (ca) => ({
    ca,
    servername: HOST,
    headers: { host: `${HOST}:${app.port}`, accept: "text/html" },
  });
  return {
    ...app,
    own,
    other,
    file,
    trusting,
    command: ["--", "./serve.sh", "--port", String(app.port)],
    get: async (url, ca = own.cert) =>
      (
        await once(
          https.get(`https://localhost:${app.port}${url}`, { ...trusting(ca), agent: false }),
          "response",
        )
      )[0],
    start: async (args, env = {}) => {
      const dev = await startDev(app, args, env);
      onTestFinished(() => dev.stop());
      return dev;
    },
  };
}

test("the proxy shows the server's own certificate, and keeps streams, cookies, redirects and sockets", async () => {
  const { start, command, file, get, trusting, own, port } = await createApp();
  const dev = await start(command, { MY_CERT: file("a.pem") });
  expect(await text(await get("/"))).toMatch(/boot\.js[^]*<h1 data-loc="page.html:8:4"/);

  const stream = (await get("/stream")).setEncoding("utf8")[Symbol.asyncIterator]();
  for (let seen = ""; !seen.includes("First"); ) seen += (await stream.next()).value;
  await get("/finish");
  expect((await stream.next()).value).toContain("Last");

  expect((await get("/login")).headers).toMatchObject({
    "set-cookie": ["user=tester; HttpOnly", "theme=dark"],
    location: "/?welcome",
  });
  const socket = new WebSocket(`wss://localhost:${port}/reload`, trusting(own.cert));
  await once(socket, "open");
  socket.send("hi");
  expect(String(await once(socket, "message"))).toContain("echo hi");

  const runId = await dev.change({ "page.html": "<h1>Changed</h1>" });
  expect(await dev.client.startPreview(runId)).toMatchObject({ url: `https://${HOST}:${port}/` });
  await expect.poll(async () => text(await get("/"))).toContain("Changed");
  expect(await dev.stop()).toBe(0);
});

test.each([
  ["the command", ({ command, file }) => [...command, `--keyfile=${file("a-key.pem")}`], "own"],
  ["a shell's line", ({ port, file }) => ["--", `./serve.sh --port ${port} "${file("a-key.pem")}"`], "own"],
  ["--key", ({ command, file }) => ["--key", file("a-key.pem"), ...command], "own"],
  [
    "--cert and --key",
    ({ command, file }) => ["--cert", file("b.pem"), "--key", file("b-key.pem"), ...command],
    "other",
  ],
])("the key comes from %s", async (_, args, shown) => {
  const app = await createApp();
  await app.start(args(app));
  expect(await text(await app.get("/", app[shown].cert))).toContain("boot.js");
});

test.each([
  [
    "no key",
    () => [],
    `Name its key with --key <file>.*mkcert ${HOST}.*--cert ${HOST}.pem --key ${HOST}-key.pem`,
  ],
  [
    "another key",
    ({ file }) => ["--key", file("b-key.pem")],
    "b-key.pem is not the key of the server's certificate",
  ],
  [
    "a file that is no key",
    ({ file }) => ["--key", file("a.pem")],
    "--key takes a PEM file .* a.pem cannot be read",
  ],
  [
    "the wrong scheme",
    ({ port }) => ["--url", `http://${HOST}:${port}`],
    `speaks HTTPS. Pass --url https://${HOST}:`,
  ],
])("with %s it stops, and says what to pass", async (_, args, message) => {
  const app = await createApp();
  const cli = new Cli(app.root, { env: OFFLINE_ENV });
  const result = await cli.run(["dev", "--no-open", "--port", "0", ...args(app), ...app.command]);
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(message) });
  await expect(app.get("/")).rejects.toMatchObject({ code: "ECONNREFUSED" });
});
