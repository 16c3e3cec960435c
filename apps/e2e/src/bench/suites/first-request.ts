// From a submit to the agent's first request to its model, beside the same CLI started by hand with no sandbox.
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { type CliContext, createCliContext } from "../../support/cli-context.js";
import type { CliId } from "../../support/real-clis.js";
import { faster, interleave, type Suite } from "../measure.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const TYPING_MS = 2000;
const PROMPT = "Make the button teal";

/** Each CLI's own way to take one prompt. */
const BY_HAND: Record<CliId, string[]> = {
  claude: ["--print", PROMPT],
  codex: ["exec", PROMPT],
  gemini: ["--skip-trust", "--prompt", PROMPT],
  opencode: ["run", PROMPT],
};

const suite: Suite = async function* () {
  const cases = (Object.keys(BY_HAND) as CliId[]).flatMap((id) =>
    [true, false].map((bubblewrap) => ({ id, bubblewrap })),
  );
  for (const { id, bubblewrap } of cases) {
    const context = await createCliContext({
      bubblewrap,
      files: { "index.html": "<button>Buy now</button>\n" },
    });
    try {
      // The first start of each fills its caches.
      await byHand(context, id);
      const { cold, typed } = await interleave(ROUNDS, {
        cold: () => byHand(context, id),
        typed: () => submitted(context, id),
      });
      yield faster(`${id}, ${bubblewrap ? "with" : "without"} bubblewrap`, typed, ["started cold", cold], 2);
    } finally {
      await context.cleanup();
    }
  }
};
export default suite;

function byHand(context: CliContext, id: CliId): Promise<number> {
  const { cwd, env } = context;
  return untilRequest(context, () => execa(id, BY_HAND[id], { cwd, env, extendEnv: false, stdin: "ignore" }));
}

async function submitted(context: CliContext, id: CliId): Promise<number> {
  const { client } = context;
  const execution = { agentId: id };
  await client.prepare({ execution });
  const { sessionId } = await client.capture({
    app: { url: "http://localhost:5173/", route: "/" },
    element: {
      locator: { kind: "source", file: "index.html", line: 1 },
      el: { tag: "button", text: "Buy now" },
    },
  });
  await setTimeout(TYPING_MS);
  return untilRequest(context, async () => {
    const { runId } = await client.submit({ sessionId, prompt: PROMPT, execution });
    await client.waitForRun(runId);
    await client.discard(runId);
  });
}

async function untilRequest({ model }: CliContext, work: () => Promise<unknown>): Promise<number> {
  const index = model.requests.length;
  const start = performance.now();
  await work();
  const request = model.requests[index];
  if (!request) throw new Error("The agent sent its model no request.");
  return request.at - start;
}
