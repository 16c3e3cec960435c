/** Tells the daemon of a dev server that serves previews itself, so that they start with no process. */
export function announceApp(client, cwd: string) {
  return client.registerApp({
    pid: process.pid,
    port: 5173,
    url: "http://localhost:5173/",
    framework: "vite",
    hotPreviews: true,
    watches: true,
    secondServer: "off",
    configFiles: [],
    launch: { command: "false", args: [], cwd, env: {}, tls: false },
  });
}
