import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import {
  type AgentApp,
  type AgentContext,
  agent,
  type LoadSessionRequest,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  type PromptRequest,
  RequestError,
} from "@agentclientprotocol/sdk";
import { modesFor } from "./modes.js";
import { actionsFor, fill, type StoredScript } from "./script.js";
import { type ScriptedSession, ScriptedTurn } from "./turn.js";

/** An ACP agent that follows `script.json` in `folder`, and keeps its sessions there. */
export function scriptedAgent(providerId: string, folder: string): AgentApp {
  const sessions = new Map<string, ScriptedSession & { turn?: AbortController }>();
  const { modes, modeId } = modesFor(providerId);
  const historyFile = (sessionId: string): string => path.join(folder, `${path.basename(sessionId)}.txt`);

  const sessionOf = (sessionId: string): ScriptedSession & { turn?: AbortController } => {
    const session = sessions.get(sessionId);
    if (!session) throw RequestError.resourceNotFound(sessionId);
    return session;
  };

  const open = ({ sessionId, cwd, mcpServers }: LoadSessionRequest): NewSessionResponse => {
    sessions.set(sessionId, { sessionId, cwd, mcpServers, modes, modeId });
    return {
      sessionId,
      modes: { currentModeId: modeId, availableModes: Object.keys(modes).map((id) => ({ id, name: id })) },
    };
  };

  const answer = async (
    client: AgentContext,
    { sessionId, prompt: parts }: PromptRequest,
    signal: AbortSignal,
  ): Promise<void> => {
    const session = sessionOf(sessionId);
    const prompt = parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
    const history = fs.readFileSync(historyFile(sessionId), "utf8");
    fs.appendFileSync(historyFile(sessionId), `${prompt}\n`);
    const script: StoredScript = JSON.parse(fs.readFileSync(path.join(folder, "script.json"), "utf8"));
    const { actions, groups } = actionsFor(script, prompt);
    const images = parts.filter(({ type }) => type === "image").length;
    const caught = Object.fromEntries(groups.map((group, index) => [index + 1, group]));
    const turn = new ScriptedTurn(client, session, signal);
    for (const action of actions) {
      signal.throwIfAborted();
      const values = {
        ...caught,
        prompt,
        history,
        images,
        cwd: session.cwd,
        mode: session.modeId,
        pid: process.pid,
        result: turn.result,
      };
      await turn.perform(fill(action, (name) => lookUp(values, name)));
    }
  };

  return agent({ name: "scripted-agent" })
    .onRequest("initialize", () => ({
      protocolVersion: PROTOCOL_VERSION,
      agentCapabilities: {
        loadSession: true,
        promptCapabilities: { image: true },
        mcpCapabilities: { http: true },
      },
    }))
    .onRequest("session/new", ({ params }) => {
      const sessionId = randomUUID();
      fs.writeFileSync(historyFile(sessionId), "");
      return open({ ...params, sessionId });
    })
    .onRequest("session/load", ({ params }) => {
      if (!fs.existsSync(historyFile(params.sessionId)))
        throw RequestError.resourceNotFound(params.sessionId);
      return open(params);
    })
    .onRequest("session/set_mode", ({ params }) => {
      sessionOf(params.sessionId).modeId = params.modeId;
      return {};
    })
    .onRequest("session/prompt", async ({ params, client }) => {
      const turn = new AbortController();
      sessionOf(params.sessionId).turn = turn;
      await answer(client, params, turn.signal).catch((error: unknown) => {
        if (!turn.signal.aborted) throw error;
      });
      return { stopReason: turn.signal.aborted ? "cancelled" : "end_turn" };
    })
    .onNotification("session/cancel", ({ params }) => sessions.get(params.sessionId)?.turn?.abort());
}

/** `result.agentId` is that field of a result in JSON. */
function lookUp(values: Record<string, string | number | undefined>, name: string): string | undefined {
  const [head = "", ...fields] = name.split(".");
  if (!Object.hasOwn(values, head)) return undefined;
  const text = String(values[head] ?? "");
  return fields.length === 0
    ? text
    : String(fields.reduce((value, field) => value?.[field], JSON.parse(text)));
}
