import path from "node:path";
import { replaceFile } from "@clicksmith/discovery";
import { ClickSmithError } from "@clicksmith/protocol";
import type { DriverContext, TurnInput } from "../driver.js";
import { fillPlaceholders } from "./placeholders.js";

// Linux takes 128 KB for one argument or variable, its final NUL included.
const MAX_BYTES = 128 * 1024 - 1;

/** The arguments and environment of one turn of a `command` provider. */
export function commandLine(
  context: DriverContext,
  input: TurnInput,
): Parameters<DriverContext["launch"]>[0] {
  const { id, args, env = {} } = context.provider;
  const instructionFile = path.join(context.stateDir, "instructions.md");
  const values = {
    prompt: input.text,
    agentPrompt: input.text,
    instructionFile,
    bundlePath: "",
    mode: "edit",
    cwd: context.cwd,
    mcpServer: JSON.stringify({ mcpServers: context.mcpServers }),
    ...input.placeholders,
  };
  const needsFile =
    values.instructionFile === instructionFile &&
    [...args, ...Object.values(env)].some((template) => template.includes("{instructionFile}"));
  if (needsFile) replaceFile(instructionFile, input.text);

  const fill = (template: string, prefix = ""): string => {
    const text = fillPlaceholders(template, values);
    const bytes = Buffer.byteLength(prefix + text);
    if (bytes <= MAX_BYTES && !text.includes("\0")) return text;
    const cause =
      bytes > MAX_BYTES
        ? `comes to ${Math.ceil(bytes / 1024)} KB, more than the system passes to a program`
        : "holds a NUL character, which cannot be passed to a program";
    throw new ClickSmithError(
      "AGENT_FAILED",
      `${JSON.stringify(prefix + template)} of provider ${id} ${cause}. Have it read {instructionFile} instead, in agents.config.json.`,
    );
  };
  return {
    args: args.map((template) => fill(template)),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value, `${name}=`)])),
    readable: needsFile ? [instructionFile] : [],
  };
}
