import type { IncomingMessage, ServerResponse } from "node:http";
import type { AppSource } from "@clicksmith/markup/target";
import type { PreviewSource } from "@clicksmith/protocol";
import { OWN_PREFIX } from "./own-files.js";
import { answerPicker } from "./picker-request.js";

export const TARGET_PATH = `${OWN_PREFIX}target`;

const MAX_QUERY_BYTES = 64 * 1024;

/** What the page is built from: the repository, with a preview's files or its sandbox laid over it. */
interface PageSource {
  root: string;
  files?: PreviewSource["files"];
  sandbox?: string;
}

/** Answers the picker's `TargetQuery` with a file and a line, and never with source. */
export function createTargetRoute(
  current: () => PageSource,
): (request: IncomingMessage, response: ServerResponse) => void {
  let app: AppSource | undefined;

  async function answer(body: unknown): Promise<object> {
    const [{ AppSource, findTarget, readSourceFile }, { TargetQuery }] = await Promise.all([
      import("@clicksmith/markup/target"),
      import("@clicksmith/protocol"),
    ]);
    app ??= new AppSource(current().root, (file) => {
      const { files, sandbox } = current();
      const content = files?.find(({ path }) => path === file)?.content;
      return sandbox
        ? readSourceFile(sandbox, file)
        : content
          ? Buffer.from(content, "base64").toString()
          : undefined;
    });
    return { target: await findTarget(app, TargetQuery.parse(body)) };
  }

  return (request, response) => answerPicker(request, response, MAX_QUERY_BYTES, answer);
}
