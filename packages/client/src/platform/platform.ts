/** What differs between Node and a browser. The package's `#platform` import picks one. */
export interface Platform {
  request(url: URL, request: HttpRequest): Promise<HttpAnswer>;
  openSocket(url: URL, authHeader: string | undefined): Promise<RawSocket>;
  /** Where the daemon of a folder's project listens. Throws `NO_DAEMON`. */
  locate(cwd: string | undefined): Address;
}

export interface Address {
  /** The daemon's socket, such as `ws://127.0.0.1:8722/ws`, or its HTTP address. */
  url: string;
  /** `Bearer <token>` */
  authHeader?: string;
}

export interface HttpRequest {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface HttpAnswer {
  status: number;
  body: AsyncIterable<Uint8Array>;
}

/** The part of a WebSocket that browsers and `ws` share. */
export interface RawSocket {
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}
