import type { HeardError } from "@clicksmith/protocol";

/**
 * Tells `hear` of each uncaught error, logged error and failed request. It reads no body and no header.
 * It runs in the app's page, ahead of its modules, and is sent as its own source text: it may use nothing outside itself.
 */
export function captureErrors(hear: (heard: HeardError) => void): void {
  const OURS = "/__clicksmith/";
  /** Every stack has the frame of our wrapper. With a second, the picker made the call. */
  const isOurs = (stack = ""): boolean => stack.split(OURS).length > 2;

  function hearRequest(method: string, url: string, status: number, stack?: string): void {
    const isTools = [OURS, "/__nextjs", "/favicon.ico"].some((part) => url.includes(part));
    if ((status === 0 || status >= 400) && !isTools && !isOurs(stack))
      hear({ kind: "request", method: method.toUpperCase(), url, status, stack });
  }

  const log = console.error;
  console.error = (...values: unknown[]) => {
    log.apply(console, values);
    const { stack } = new Error();
    if (!isOurs(stack)) hear({ kind: "console", values, stack });
  };

  const send = window.fetch;
  window.fetch = (...args) => {
    const { stack } = new Error();
    const [input, init] = args;
    const request = input instanceof Request ? input : undefined;
    const done = (status: number): void =>
      hearRequest(
        init?.method ?? request?.method ?? "GET",
        request?.url ?? String(input as URL),
        status,
        stack,
      );
    // The app gets this promise, so a rejection that it leaves unhandled still is.
    return send(...args).then(
      (response) => {
        // An opaque answer has status 0.
        if (response.status > 0) done(response.status);
        return response;
      },
      (error: unknown) => {
        if (!(init?.signal ?? request?.signal)?.aborted) done(0);
        throw error;
      },
    );
  };

  const opened = new WeakMap<XMLHttpRequest, [method: string, url: string, stack?: string]>();
  const open = Reflect.get(XMLHttpRequest.prototype, "open");
  function onEnd(this: XMLHttpRequest): void {
    const [method = "", url = "", stack] = opened.get(this) ?? [];
    hearRequest(method, url, this.status, stack);
  }
  XMLHttpRequest.prototype.open = function (
    this: XMLHttpRequest,
    ...args: [string, string | URL, ...unknown[]]
  ) {
    opened.set(this, [String(args[0]), String(args[1]), new Error().stack]);
    for (const type of ["load", "error", "timeout"]) this.addEventListener(type, onEnd);
    Reflect.apply(open, this, args);
  };

  // Images, scripts and styles, earlier ones too. Status 0 is no failure here: another origin need not tell it.
  new PerformanceObserver((entries) => {
    for (const { name, initiatorType, responseStatus } of entries.getEntries() as PerformanceResourceTiming[])
      if (responseStatus > 0 && !/^(?:fetch|xmlhttprequest|beacon)$/.test(initiatorType))
        hearRequest("GET", name, responseStatus);
  }).observe({ type: "resource", buffered: true });
}
