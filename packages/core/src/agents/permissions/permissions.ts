import {
  ClickSmithError,
  type PermissionRequest,
  type PermissionResponse,
  WITHDRAWN,
} from "@clicksmith/protocol";
import { type Deferred, deferred } from "../../util/async.js";
import { newId } from "../../util/ids.js";
import type { AgentState } from "../state.js";
import type { Turn } from "../turns/turn.js";
import { type Asked, grantOf } from "./grant.js";
import type { ProjectGrants } from "./project-grants.js";

interface Pending {
  request: PermissionRequest;
  turn: Turn;
  answer: Deferred<PermissionResponse>;
}

/** The requests of one agent that wait for the user. None times out, and none outlives its turn. */
export class Permissions {
  readonly #projectGrants: ProjectGrants;
  readonly #projectRoot: string;
  readonly #state: AgentState;
  readonly #sandboxRoot: string | undefined;
  readonly #pending = new Map<string, Pending>();

  constructor(
    state: AgentState,
    projectGrants: ProjectGrants,
    projectRoot: string,
    sandboxRoot: string | undefined,
  ) {
    this.#projectGrants = projectGrants;
    this.#projectRoot = projectRoot;
    this.#state = state;
    this.#sandboxRoot = sandboxRoot;
  }

  get size(): number {
    return this.#pending.size;
  }

  async ask(turn: Turn | undefined, asked: Asked, signal?: AbortSignal): Promise<PermissionResponse> {
    if (!turn || turn.stoppedAs || signal?.aborted) return WITHDRAWN;
    if (this.#isGranted(asked)) return { behavior: "allow" };
    const request = { ...asked, id: newId() };
    const pending: Pending = { request, turn, answer: deferred() };
    this.#pending.set(request.id, pending);
    turn.attempt(() => {
      // The state changes first, so that whoever learns of the request can already answer it.
      this.#noteChange();
      turn.log.write({ type: "permission_requested", request });
    });
    const agentId = this.#state.record.id;
    this.#state.announce({ type: "agent_permission_request", payload: { agentId, request } });
    signal?.addEventListener("abort", () => this.#resolve(pending, WITHDRAWN), { once: true });
    return pending.answer.promise;
  }

  respond(requestId: string, response: PermissionResponse): void {
    const pending = this.#pending.get(requestId);
    if (!pending) {
      const way =
        this.size > 0 ? `It waits for ${[...this.#pending.keys()].join(", ")}` : "It waits for none";
      throw new ClickSmithError(
        "PERMISSION_NOT_FOUND",
        `Agent ${this.#state.record.id} has no pending permission ${JSON.stringify(requestId)}: it may have been answered or withdrawn. ${way}.`,
      );
    }
    if (response.behavior === "allow") {
      checkAnswers(pending.request, response.answers);
      this.#remember(
        { ...pending.request, input: response.updatedInput ?? pending.request.input },
        response.scope,
      );
    } else if (response.interrupt) {
      pending.turn.stop({ status: "canceled" });
    }
    this.#resolve(pending, response);
    for (const other of this.#pending.values()) {
      if (this.#isGranted(other.request)) this.#resolve(other, { behavior: "allow" });
    }
  }

  withdrawAll(): void {
    for (const pending of this.#pending.values()) this.#resolve(pending, WITHDRAWN);
  }

  #resolve({ request: { id: requestId }, turn, answer }: Pending, resolution: PermissionResponse): void {
    if (!this.#pending.delete(requestId)) return;
    turn.watchdog?.refresh();
    turn.attempt(() => turn.log.write({ type: "permission_resolved", requestId, resolution }));
    this.#noteChange();
    const agentId = this.#state.record.id;
    this.#state.announce({ type: "agent_permission_resolved", payload: { agentId, requestId, resolution } });
    // Grants are ours: a vendor that saw the scope would write it into the user's settings.
    answer.resolve(resolution.behavior === "allow" ? { ...resolution, scope: undefined } : resolution);
  }

  #noteChange(): void {
    this.#state.note({ pendingPermissions: [...this.#pending.values()].map(({ request }) => request) });
  }

  #isGranted(asked: Asked): boolean {
    const grant = grantOf(asked, this.#state.record.cwd, this.#sandboxRoot);
    if (grant === undefined) return false;
    return (
      this.#state.record.grants.includes(grant) || this.#projectGrants.has({ place: this.#place, grant })
    );
  }

  #remember(asked: Asked, scope: "once" | "agent" | "project" = "once"): void {
    const grant = grantOf(asked, this.#state.record.cwd, this.#sandboxRoot);
    if (grant === undefined) return;
    if (scope === "agent") this.#state.commit({ grants: [...this.#state.record.grants, grant] });
    if (scope === "project") this.#projectGrants.add({ place: this.#place, grant });
  }

  get #place(): string {
    if (this.#sandboxRoot === undefined) return this.#state.record.cwd;
    return this.#sandboxRoot === this.#projectRoot ? "inplace" : "sandbox";
  }
}

function checkAnswers({ questions = [] }: PermissionRequest, answers: object = {}): void {
  const ids = questions.map(({ id }) => id);
  const unknown = Object.keys(answers).find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  const way = ids.length > 0 ? `Answer by these ids: ${JSON.stringify(ids)}` : "Leave `answers` out";
  throw new ClickSmithError("BAD_REQUEST", `The request has no question ${JSON.stringify(unknown)}. ${way}.`);
}
