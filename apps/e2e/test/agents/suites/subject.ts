import fs from "node:fs";
import path from "node:path";
import { type Action, scriptedProviders } from "@clicksmith/daemon/testing";
import { type CliContext, createCliContext } from "../../../src/support/cli-context.js";
import type { Reply } from "../../../src/support/fake-model.js";
import { type CliId, REAL_CLIS } from "../../../src/support/real-clis.js";

/** One pixel. */
export const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export type SubjectId = CliId | "scripted";

/** A provider that does in its next turn what a test tells it to, whether a real CLI or the scripted agent. */
export interface Subject extends CliContext {
  will(...actions: Action[]): void;
  /** Has it tell, in its next turn, what it was sent. `told` then gives that, from the turn's reply. */
  willTell(): void;
  told(reply: string): { conversation: string; sawImage: boolean };
}

export async function createSubject(id: SubjectId): Promise<Subject> {
  if (id === "scripted") {
    const folder = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH as string, "script-"));
    const will = (...scripted: Action[]) => scriptedProviders({ scripted }, folder);
    return {
      ...(await createCliContext({ providers: will() })),
      will,
      willTell: () => will({ say: "{images} {history}{prompt}" }),
      told: (reply) => ({ conversation: reply, sawImage: reply.startsWith("1 ") }),
    };
  }
  const context = await createCliContext();
  const { model } = context;
  return {
    ...context,
    will: (...actions) => model.script(...repliesOf(id, actions, context.cwd)),
    willTell: () => model.script(),
    told: () => ({ conversation: model.lastRequest, sawImage: model.lastRequest.includes(PNG) }),
  };
}

function repliesOf(id: CliId, actions: Action[], cwd: string): Reply[] {
  const cli = REAL_CLIS[id];
  const reasoning = actions.find((action) => "think" in action)?.think;
  return actions.flatMap((action) => {
    if ("say" in action) return { text: action.say, reasoning };
    if ("shell" in action) return cli.shell(action.shell);
    if ("write" in action) return cli.write(path.resolve(cwd, action.write), action.content);
    if ("mcp" in action) return cli.mcp(action.server as string, action.mcp, action.input);
    if ("todo" in action) return cli.todo?.(action.todo.join()) ?? [];
    if ("ask" in action) return cli.ask?.(action.ask, action.options) ?? [];
    return [];
  });
}
