// The test kit's stand-in for a coding agent: `scripted-agent.js <provider id> <folder with script.json>`.
import { Readable, Writable } from "node:stream";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { scriptedAgent } from "../testing/scripted/agent.js";

const [providerId = "", folder = "."] = process.argv.slice(2);
scriptedAgent(providerId, folder).connect(
  ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)),
);
