import { ClickSmithError, type Report } from "@clicksmith/protocol";
import pLimit from "p-limit";
import type { RouteList } from "./routes.js";

interface WantedReport {
  /** The same for the same files and options. */
  key: string;
  /** The routes that it starts from, unless the caller has named them. */
  list: RouteList | undefined;
  again: boolean | undefined;
}

interface ReportJob extends Omit<WantedReport, "again"> {
  stopping: AbortController;
  report: Promise<Report>;
}

/** Each open run's latest report. One is made at a time, which leaves a server for the agents' looks. */
export class ReportJobs {
  readonly #jobs = new Map<string, ReportJob>();
  readonly #queue = pLimit(1);

  /** An earlier report if that has the same `key` and all of the routes, or else a new one in its place. */
  get(
    runId: string,
    { key, list, again }: WantedReport,
    make: (signal: AbortSignal) => Promise<Report>,
  ): Promise<Report> {
    const known = this.#jobs.get(runId);
    const hasRoutes = !list || known?.list?.covers(list);
    if (known?.key === key && hasRoutes && !again) return known.report;
    this.#stop(runId, `A newer report of run ${runId} has taken this one's place.`);

    const stopping = new AbortController();
    const report = this.#queue(() => {
      stopping.signal.throwIfAborted();
      return make(stopping.signal);
    });
    const job = { key, list, stopping, report };
    this.#jobs.set(runId, job);
    report.catch(() => this.#jobs.get(runId) === job && this.#jobs.delete(runId));
    return report;
  }

  forget(runId: string): void {
    this.#stop(runId, `Run ${runId} was applied or discarded before its report was ready.`);
  }

  #stop(runId: string, why: string): void {
    this.#jobs.get(runId)?.stopping.abort(new ClickSmithError("CANCELED", why));
    this.#jobs.delete(runId);
  }
}
