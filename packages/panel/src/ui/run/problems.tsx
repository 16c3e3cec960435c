import { type CheckResult, DIRECT, isOpen, type PreviewError, type Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { busy } from "../../state/failure.js";
import { preview } from "../../state/preview.js";
import { sendBack } from "../../state/request.js";
import { STEP_ICONS } from "../agent/activity.js";
import { Disclosure } from "../kit/disclosure.js";
import { Output } from "../kit/output.js";

const ERROR_NAMES = { build: "Build error", page: "Page error", request: "Failed request" };

/** The project's checks, and the errors of the preview, each of which can go back to the agent. */
export function Problems({ run, turn }: { run: Run; turn: number }): VNode | null {
  const checks = run.checks?.filter((check) => check.turn === turn) ?? [];
  const shown = preview.value?.runId === run.runId ? preview.value : undefined;
  const results = [...(shown?.errors.map(asCheck) ?? []), ...checks];
  const caveat = shown?.caveat ? <small role="note">{shown.caveat}</small> : null;
  if (results.length === 0) return caveat;

  const failed = results.filter(({ status }) => status === "failed");
  const quotes = failed.map(({ name, output = "" }) => ({ title: name.slice(0, 200), text: output }));
  const request = failed.length === 1 ? "Fix the quoted failure." : "Fix the quoted failures.";
  return (
    <section aria-label="Checks">
      <div class="row heading">
        <h2 class="grow">Checks</h2>
        {failed.length > 0 && isOpen(run.status) && run.agentId !== DIRECT && (
          <button
            type="button"
            class="button small"
            disabled={busy.value}
            onClick={() => void sendBack(run, request, quotes)}
          >
            Send to agent
          </button>
        )}
      </div>
      <ul class="card">
        {results.map(({ name, status, output }) => {
          const Icon = STEP_ICONS[status];
          const summary = (
            <>
              <Icon data-status={status} />
              <span class="cut grow">{name}</span>
              <small>{status}</small>
            </>
          );
          return (
            <li>
              <Disclosure summary={summary} opens={status === "failed"}>
                <Output value={output?.trim() || "It has printed nothing."} />
              </Disclosure>
            </li>
          );
        })}
      </ul>
      {caveat}
    </section>
  );
}

function asCheck({ kind, message, stack, file, line, alsoBefore }: PreviewError): Omit<CheckResult, "turn"> {
  const place = file && [file, line].filter(Boolean).join(":");
  const output = [place, stack?.includes(message) ? undefined : message, stack].filter(Boolean).join("\n");
  const name = ERROR_NAMES[kind] + (alsoBefore ? ", with your own files too" : "");
  return { name, status: "failed", output };
}
