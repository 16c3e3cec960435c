import { messageOf } from "@clicksmith/protocol";
import type * as z from "zod";
import type { DriverContext } from "../driver.js";
import { lostConversation, notLoggedIn } from "../shared/problems.js";
import { Account, ModelList, OpenedThread, UserConfig } from "./messages.js";
import { configOf } from "./policy.js";

export interface Rpc {
  request<Result = unknown>(method: string, params: object, result?: z.ZodType<Result>): Promise<Result>;
  notify(method: string): void;
}

/** Each of these repeats what other notifications say, at length. */
const UNWANTED = ["turn/diff/updated", "item/commandExecution/outputDelta", "item/fileChange/patchUpdated"];

/** Continues the thread that `context` names, or starts one, and gives its id and the login in use. */
export async function openThread(
  context: DriverContext,
  rpc: Rpc,
): Promise<{ threadId: string; login: string | undefined }> {
  const { provider, cwd, resumeId } = context;
  await rpc.request("initialize", {
    clientInfo: { name: "clicksmith", title: "ClickSmith", version: "1" },
    // Ending a turn's commands is part of the experimental API.
    capabilities: { experimentalApi: true, optOutNotificationMethods: UNWANTED },
  });
  rpc.notify("initialized");
  const login = await rpc.request("account/read", {}, Account);
  if (login.requiresOpenaiAuth && !login.account) throw notLoggedIn(provider);

  // Each turn brings its own policy. A thread that starts writable makes Codex mark the project as trusted in config.toml.
  const params = {
    cwd,
    model: context.model,
    sandbox: "read-only",
    approvalPolicy: "on-request",
    config: { ...configOf(context), ...(await trustOf(context, rpc)) },
  };
  const { thread, model } = await (resumeId
    ? rpc
        .request("thread/resume", { ...params, threadId: resumeId, excludeTurns: true }, OpenedThread)
        .catch((error) => {
          throw /no rollout found|invalid (thread|session) id/.test(messageOf(error))
            ? lostConversation(provider)
            : error;
        })
    : rpc.request("thread/start", params, OpenedThread));
  context.emit({ type: "session", resumeId: thread.id, model });

  // The list may come from the network, and no turn needs it.
  rpc
    .request("model/list", {}, ModelList)
    .then(({ data }) => {
      context.emit({
        type: "session",
        models: data.map((each) => ({ id: each.model, label: each.displayName })),
      });
    })
    .catch(() => {});
  return { threadId: thread.id, login: loginOf(login) };
}

function loginOf({ account, requiresOpenaiAuth }: z.infer<typeof Account>): string | undefined {
  if (!requiresOpenaiAuth) return "the model provider in its config.toml";
  if (account?.type === "apiKey") return "an OpenAI API key";
  if (account?.type !== "chatgpt") return undefined;
  return account.email ? `ChatGPT (${account.email})` : "ChatGPT";
}

/** Codex loads `.codex/` only in a trusted project, and cannot tell from a sandbox's `.git` which project that is. */
async function trustOf({ sandbox }: DriverContext, rpc: Rpc): Promise<object> {
  if (!sandbox?.project) return {};
  const { projects } = (await rpc.request("config/read", {}, UserConfig)).config;
  const trust = projects?.[sandbox.project.root] ?? projects?.[sandbox.project.mainRoot];
  return trust ? { projects: { [sandbox.root]: trust } } : {};
}
