import fs from "node:fs";
import path from "node:path";
import { DaemonClient } from "@clicksmith/client";
import { scriptedProviders } from "@clicksmith/daemon/testing";
import getPort from "get-port";
import { expect, test } from "vitest";
import { createCertificate, HOST } from "../../src/support/certificate.js";
import { createFixtureApp, writeFiles } from "../../src/support/fixture-app.js";
import { example } from "../../src/support/manual.js";
import { git, project, scratch } from "../cli/helpers.js";
import { fetchPage, PAGE, shellIn } from "./helpers.js";

/** Where a pairing link sends the browser. */
async function landingOf(link: string) {
  const { origin: url, hash } = new URL(link);
  return (await new DaemonClient({ url }).pair({ code: hash.slice(1) })).appUrl;
}

test("dev opens the app, where the README's loop in a terminal shows and is applied", async () => {
  const dev = example("docs/getting-started.md", "2. Open your app");
  expect(example("docs/dev.md", "Running your app with ClickSmith")).toBe(dev);
  const pricing = (look: string) =>
    `export const Pricing = () => (${"\n".repeat(41)}<button className="${look}" />);\n`;
  const { root, port } = await createFixtureApp("react", { files: { "src/Pricing.tsx": pricing("plain") } });
  const write = (look: string) => ({ write: "src/Pricing.tsx", content: pricing(look) });
  const bot = [{ when: "A little larger", steps: [write("primary large")] }, write("primary")];
  const config = { defaultAgent: "bot", agents: scriptedProviders({ bot }, scratch()) };
  writeFiles(root, { ".clicksmith/agents.config.json": JSON.stringify(config) });
  const { run, serve } = shellIn(root);

  expect(await landingOf(await serve(dev))).toBe(`http://localhost:${port}/`);
  const { stdout } = await run(example("README.md", "In your own project", 2));
  expect(stdout).toContain("The app shows run");
  expect(git(root, "show", "HEAD:src/Pricing.tsx")).toContain('"primary large"');
});

// Nothing is sent to that host: only the browser would go there.
test("dev --url says where the browser lands", async () => {
  const { root, port } = await createFixtureApp("react");
  const link = await shellIn(root).serve(
    example("docs/dev.md", "HTTPS and custom hosts").replace("3000", port),
  );
  expect(await landingOf(link)).toBe(`https://app.example.test:${port}/`);
});

// PHP and Rails are stood in for by scripts that take their port as those do.
test.each([
  ...example("docs/dev.md", "Servers that do not run on Node").trim().split("\n"),
  example("docs/dev.md", "Servers that do not run on Node", 2).trim(),
])("%s", async (line) => {
  const server = "exec python3 -m http.server --bind 127.0.0.1";
  const { repo } = await project({
    files: { "index.html": PAGE, "bin/rails": `#!/bin/sh\n${server} "$PORT"` },
  });
  fs.chmodSync(path.join(repo.root, "bin/rails"), 0o755);
  const port = await getPort();
  const { serve } = shellIn(repo.root, { php: `${server} "\${2#localhost:}"` });

  const appUrl = await landingOf(await serve(line.replace(/\d000/, port)));
  expect(appUrl).toBe(`http://localhost:${port}/`);
  expect(await fetchPage(appUrl)).toMatch(/__clicksmith[^]*Plans|Plans[^]*__clicksmith/);
});

// The Python fixture's server stands in for uvicorn.
test("dev in front of an HTTPS server opens the name in its certificate", async () => {
  const { cert, key } = await createCertificate();
  const files = { "app.test.pem": cert, "app.test-key.pem": key };
  const { root, port } = await createFixtureApp("python", { files });
  const uvicorn = 'mkdir certs; cp "$5" certs/cert.pem; cp "$7" certs/key.pem; exec python3 server.py "$3"';
  const line = example("docs/dev.md", "HTTPS behind the proxy").replace("8443", port);
  expect(await landingOf(await shellIn(root, { uvicorn }).serve(line))).toBe(`https://${HOST}:${port}/`);
});
