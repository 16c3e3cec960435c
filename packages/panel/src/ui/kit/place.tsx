import type { SourcePlace } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { daemon } from "../../daemon/connection.js";
import { attempt } from "../../state/failure.js";
import { visible } from "./message.js";

/** `file:line`, which opens the editor. */
export function Place({ file, line, column }: SourcePlace): VNode {
  const open = (): void => void attempt(() => daemon().openInEditor({ file, line, column }));
  return (
    <button type="button" class="place mono" title="Open in your editor" onClick={open}>
      <Path path={`${file}:${line}`} />
    </button>
  );
}

/** Cut from the left when it does not fit, so that the file's name stays. */
export function Path({ path }: { path: string }): VNode {
  return (
    <span class="path">
      <bdi>{visible(path)}</bdi>
    </span>
  );
}
