// Reads a project's marks and runs with no daemon. It never locks, recovers or writes.
import path from "node:path";
import { locateProject, type Project, STATE_FOLDER } from "@clicksmith/discovery";
import {
  type Bundle,
  ClickSmithError,
  type Element,
  Run,
  type Session,
  type SessionEvent,
} from "@clicksmith/protocol";
import { excerptAt, placesOf } from "./marks/excerpt.js";
import { placeMark } from "./marks/marks.js";
import { quotableFiles, sourceIn } from "./marks/read-source.js";
import { isExpired, noSuchSession, StoredSession, toSession } from "./marks/stored-session.js";
import { readBundle } from "./runs/bundle.js";
import { noSuchRun } from "./runs/transitions.js";
import { EventLog } from "./storage/event-log.js";
import { logFile } from "./storage/layout.js";
import { Records } from "./storage/records.js";

export { noSuchMark } from "./marks/stored-session.js";

/** Marks, with the request that they went into once they were submitted. */
export interface MarkedRequest {
  session: Session;
  runId?: string;
  bundle?: Bundle;
}

export class StateReader {
  readonly #project: Project;
  /** The calling agent's run. */
  readonly #runId: string | undefined;
  /** The checkout that the caller works in, whose lines are the ones to show. */
  readonly #sourceRoot: string;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    const here = locateProject({ cwd });
    const storageRoot = env.CLICKSMITH_STATE_DIR;
    const home = storageRoot && path.basename(storageRoot) === STATE_FOLDER ? path.dirname(storageRoot) : cwd;
    this.#project = storageRoot ? locateProject({ cwd: home, storageRoot }) : here;
    this.#runId = env.CLICKSMITH_RUN_ID ?? here.sandbox?.runId;
    this.#sourceRoot = here.sandbox?.path ?? here.root;
  }

  /** The given session, else the calling run's own marks, else the newest session. */
  async request(sessionId?: string): Promise<MarkedRequest> {
    const records = await Records.open(this.#project);
    const own =
      this.#runId === undefined ? undefined : this.#requestOf(records, records.run(this.#runId, Run));
    if (own && (sessionId === undefined || sessionId === own.session.id)) return own;

    const id =
      sessionId ?? (await records.sessions(StoredSession, ignore)).find((each) => !isExpired(each))?.id;
    if (id === undefined)
      throw new ClickSmithError(
        "SESSION_NOT_FOUND",
        "Nothing has been marked yet. Mark an element in the app first.",
      );
    const session = this.#session(records, id);
    if (session.status === "active") return { session };
    const run = (await runsIn(records)).find(
      (each) => each.sessionId === id || each.laterSessionIds?.includes(id),
    );
    const submitted = this.#requestOf(records, run);
    return submitted?.session.id === id ? submitted : { session, runId: run?.runId };
  }

  /** Newest first. */
  async runs(): Promise<Run[]> {
    return runsIn(await Records.open(this.#project));
  }

  async run(runId: string): Promise<Run> {
    const run = (await Records.open(this.#project)).run(runId, Run);
    if (!run) throw noSuchRun(runId);
    return run;
  }

  /** The source around each mark, by its id, where that may be quoted. */
  async excerpts(elements: Element[]): Promise<Map<number, string | undefined>> {
    const places = elements.flatMap((element) =>
      element.stale
        ? []
        : (element.target ? [element.target] : placesOf(element))
            .slice(0, 1)
            .map((place) => ({ id: element.id, place })),
    );
    const quotable = await quotableFiles(
      this.#sourceRoot,
      places.map(({ place }) => place.file),
    );
    const read = sourceIn(this.#sourceRoot);
    return new Map(
      places.map(({ id, place }) => [id, quotable.has(place.file) ? excerptAt(place, read) : undefined]),
    );
  }

  #requestOf(records: Records, run: Run | undefined): MarkedRequest | undefined {
    const bundle = run && readBundle(this.#project.storageRoot, run.runId);
    if (!run || !bundle) return undefined;
    return {
      session: { ...this.#session(records, bundle.sessionId), elements: bundle.elements },
      runId: run.runId,
      bundle,
    };
  }

  /** Its marks are placed in the source as it is now, since that is what is quoted beside them. */
  #session(records: Records, id: string): Session {
    const stored = records.session(id, StoredSession);
    if (!stored || isExpired(stored)) throw noSuchSession(id);
    const read = sourceIn(this.#sourceRoot);
    const elements = stored.elements.map((element) =>
      placeMark({ element, anchors: stored.notes[element.id]?.anchors ?? [] }, read),
    );
    const log = new EventLog<SessionEvent>("session", id, logFile(this.#project, "session", id), ignore);
    return toSession({ ...stored, elements }, log);
  }
}

function runsIn(records: Records): Promise<Run[]> {
  return records.runs(Run, ignore);
}

function ignore(): void {}
