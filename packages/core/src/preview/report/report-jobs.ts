import { ClickSmithError, type Report } from "@clicksmith/protocol";
import pLimit from "p-limit";

interface ReportJob {
  key: string;
  stopping: AbortController;
  report: Promise<Report>;
}

/** Each open run's latest report. One is made at a time, which leaves a server for the agents' looks. */
export class ReportJobs {
  readonly #jobs = new Map<string, ReportJob>();
  readonly #queue = pLimit(1);

  /** The report for this `key`, made now or earlier. It stops one that is under way for another. */
  get(
    runId: string,
    key: string,
    again: boolean | undefined,
    make: (signal: AbortSignal) => Promise<Report>,
  ): Promise<Report> {
    const known = this.#jobs.get(runId);
    if (known?.key === key && !again) return known.report;
    this.#stop(runId, `A newer report of run ${runId} has taken this one's place.`);

    const stopping = new AbortController();
    const report = this.#queue(() => {
      stopping.signal.throwIfAborted();
      return make(stopping.signal);
    });
    const job = { key, stopping, report };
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
