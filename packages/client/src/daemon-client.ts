import type {
  AgentConfig,
  AgentSnapshot,
  AgentStreamRecord,
  FileOperationName,
  Input,
  OperationName,
  Output,
  PermissionRequest,
  PermissionResponse,
  PersistedAgent,
  PersistenceHandle,
  Run,
  SessionInboundMessage,
  SessionOutboundMessage,
} from "@clicksmith/protocol";
import { routes } from "@clicksmith/protocol/routes";
import { platform } from "#platform";
import { readBytes, readText } from "./http/body.js";
import { Endpoint } from "./http/endpoint.js";
import { WithHttpMethods } from "./http/methods.js";
import { fillRoute } from "./http/route.js";
import type { Address } from "./platform/platform.js";
import { type ConnectionOptions, ReconnectingSocket } from "./socket/connection.js";
import type { Subscription } from "./socket/cursor.js";
import { type DaemonEvent, toEvent } from "./socket/events.js";
import { receive } from "./socket/receive.js";
import { acrossBreaks } from "./waits/across-breaks.js";
import { type WaitOptions, withDeadline } from "./waits/deadline.js";
import { isAtRest, isChecked, untilDone } from "./waits/wait-for-run.js";

export type DaemonClientConfig = Address & ConnectionOptions;
export type CreateAgentOptions = AgentConfig & { initialPrompt?: string };
export type SendMessageOptions = Omit<Input<"sendMessage">, "agentId" | "text">;
/** `checks` also waits for the project's checks of that turn. */
export type WaitForRunOptions = number | (Exclude<WaitOptions, number> & { checks?: boolean });
export interface CallOptions {
  signal?: AbortSignal;
}

/** These work across protocol versions, so that an old daemon can be named and stopped. */
const VERSIONLESS: OperationName[] = ["health", "stop"];

/** Calls a daemon and hears its events. Every failure is a `ClickSmithError`. */
export class DaemonClient extends WithHttpMethods {
  readonly #endpoint: Endpoint;
  readonly #connection: ReconnectingSocket;
  /** The sockets that `waitForRun` has opened for itself. */
  readonly #watchers = new Set<ReconnectingSocket>();

  /** `locate`, if given, is asked for the address before each call. */
  constructor(config: DaemonClientConfig, locate: () => Address = () => config) {
    super();
    this.#endpoint = new Endpoint(locate);
    this.#connection = new ReconnectingSocket(this.#endpoint, config);
  }

  /** A client for the running daemon of a folder's project, as its owner. Node only. */
  static async discover({
    cwd,
    ...options
  }: { cwd?: string } & ConnectionOptions = {}): Promise<DaemonClient> {
    const locate = (): Address => platform.locate(cwd);
    const client = new DaemonClient({ ...locate(), ...options }, locate);
    await client.#endpoint.greet();
    return client;
  }

  /** The daemon's HTTP address, such as `http://127.0.0.1:8722`. */
  get url(): string {
    return this.#endpoint.address.url;
  }

  /** Opens the socket, so that events flow. A call that needs the socket opens it too. */
  connect(): Promise<void> {
    return this.#connection.connect();
  }

  /** Closes the socket, and fails the calls and waits that depend on it. */
  async close(): Promise<void> {
    await Promise.all([this.#connection, ...this.#watchers].map((connection) => connection.close()));
  }

  /** Calls any operation of the table, by HTTP if it has a route. A file comes as text. */
  async call<N extends OperationName>(
    name: N,
    input: Input<N>,
    options: CallOptions = {},
  ): Promise<Output<N>> {
    const { http, message, isFile } = routes[name];
    if (!http) return (await this.#request({ ...input, type: message }, options.signal)) as Output<N>;
    const text = await readText(this.#fetch(name, input, options));
    return (isFile ? text : JSON.parse(text)) as Output<N>;
  }

  /** A file's exact bytes: a patch need not be UTF-8. */
  bytes<N extends FileOperationName>(name: N, input: Input<N>, options?: CallOptions): Promise<Uint8Array> {
    return readBytes(this.stream(name, input, options));
  }

  /** A file's bytes as they arrive. */
  stream<N extends FileOperationName>(
    name: N,
    input: Input<N>,
    options?: CallOptions,
  ): AsyncIterable<Uint8Array> {
    return this.#fetch(name, input, options);
  }

  /** Hears events until the returned function is called. */
  on(handler: (event: DaemonEvent) => void): () => void {
    return this.#connection.listen((frame) => handler(toEvent(frame)));
  }

  /** Narrows the events to a run, session or agent, and resolves once its past has been replayed to `on`. */
  subscribe(subscription: Subscription): Promise<void> {
    return this.#connection.subscribe(subscription);
  }

  /** Resolves once every earlier event has arrived. It also keeps an extension's worker awake. */
  async ping(): Promise<void> {
    await (await this.#connection.link()).ping();
  }

  /** Sends an agent message as it is, and resolves once the daemon has accepted it. */
  async send(message: SessionInboundMessage): Promise<void> {
    await this.#request(message);
  }

  /** The agent messages as they are, from this call until `close()`. */
  receive(): AsyncIterableIterator<SessionOutboundMessage> {
    return receive(this.#connection);
  }

  createAgent({ initialPrompt, ...config }: CreateAgentOptions): Promise<AgentSnapshot> {
    return this.call("createAgent", { config, initialPrompt });
  }

  getAgent(agentId: string): Promise<AgentSnapshot> {
    return this.call("getAgent", { agentId });
  }

  async deleteAgent(agentId: string, options: { purge?: boolean } = {}): Promise<void> {
    await this.call("deleteAgent", { ...options, agentId });
  }

  async listAgents(filter: Input<"listAgents"> = {}): Promise<AgentSnapshot[]> {
    return (await this.call("listAgents", filter)).agents;
  }

  async listPersistedAgents(filter: Input<"listPersistedAgents"> = {}): Promise<PersistedAgent[]> {
    return (await this.call("listPersistedAgents", filter)).agents;
  }

  resumeAgent(
    handle: PersistenceHandle,
    overrides?: Input<"resumeAgent">["overrides"],
  ): Promise<AgentSnapshot> {
    return this.call("resumeAgent", { handle, overrides });
  }

  async sendMessage(agentId: string, text: string, options: SendMessageOptions = {}): Promise<void> {
    await this.call("sendMessage", { ...options, agentId, text });
  }

  async cancelAgent(agentId: string): Promise<void> {
    await this.call("cancelAgent", { agentId });
  }

  async setAgentMode(agentId: string, modeId: string): Promise<void> {
    await this.call("setAgentMode", { agentId, modeId });
  }

  async respondToPermission(agentId: string, requestId: string, response: PermissionResponse): Promise<void> {
    await this.call("respondToPermission", { agentId, requestId, response });
  }

  /** An agent's events, from its first or from the one that follows `after`. */
  async getTimeline(agentId: string, { after = 0 }: { after?: number } = {}): Promise<AgentStreamRecord[]> {
    const records: AgentStreamRecord[] = [];
    for (;;) {
      const page = await this.call("fetchTimeline", { agentId, after: records.at(-1)?.seq ?? after });
      for (const record of page.events) records.push(record);
      if (!page.hasMore) return records;
    }
  }

  /** Resolves once every message accepted so far has been dealt with. It waits 60 s unless told otherwise. */
  async waitForAgentIdle(agentId: string, options: WaitOptions = {}): Promise<AgentSnapshot> {
    const { agent } = await withDeadline(`agent ${agentId} to be idle`, options, 60_000, (signal) =>
      this.#waitForAgent({ agentId, until: "idle" }, signal),
    );
    return agent;
  }

  /** Resolves with an unanswered request, or fails when the turn ends without one. It waits 30 s unless told otherwise. */
  async waitForPermission(agentId: string, options: WaitOptions = {}): Promise<PermissionRequest> {
    const { permission } = await withDeadline(
      `agent ${agentId} to ask for a permission`,
      options,
      30_000,
      (signal) => this.#waitForAgent({ agentId, until: "permission" }, signal),
    );
    return permission as PermissionRequest;
  }

  /** Resolves once a run neither works nor applies, however its turn ended. It waits 10 minutes unless told otherwise. */
  waitForRun(runId: string, options: WaitForRunOptions = {}): Promise<Run> {
    const isDone = typeof options === "object" && options.checks ? isChecked : isAtRest;
    return withDeadline(`run ${runId} to end its turn`, options, 600_000, async (signal) => {
      const run = await this.#untilDone(runId, isDone, signal);
      // So that `on` has heard the whole turn by now.
      if (this.#connection.state === "open") await acrossBreaks(this.#connection, signal, () => this.ping());
      return run;
    });
  }

  async #untilDone(runId: string, isDone: (run: Run) => boolean, signal: AbortSignal): Promise<Run> {
    const getRun = (): Promise<Run> => this.call("getRun", { runId }, { signal });
    if (this.#connection.hearsAll) return untilDone(this.#connection, runId, getRun, isDone, signal);

    // A subscription on the client's own socket would change what `on` hears.
    const watcher = new ReconnectingSocket(this.#endpoint, { live: false });
    this.#watchers.add(watcher);
    try {
      const run = await getRun();
      if (isDone(run)) return run;
      await watcher.subscribe({ runId });
      return await untilDone(watcher, runId, getRun, isDone, signal);
    } finally {
      this.#watchers.delete(watcher);
      void watcher.close();
    }
  }

  #waitForAgent(input: Input<"waitForAgent">, signal: AbortSignal): Promise<Output<"waitForAgent">> {
    return acrossBreaks(this.#connection, signal, () => this.call("waitForAgent", input, { signal }));
  }

  async #request(message: object, signal?: AbortSignal): Promise<unknown> {
    return (await this.#connection.link()).request(message, signal);
  }

  async *#fetch(name: OperationName, input: object, { signal }: CallOptions = {}): AsyncIterable<Uint8Array> {
    const routed = fillRoute(routes[name].http as string, input);
    await (VERSIONLESS.includes(name) ? this.#endpoint.greet() : this.#endpoint.requireSameProtocol());
    yield* this.#endpoint.request(routed, signal);
  }
}
