import { Brain, Check, Circle, CircleCheck, CircleDot, LoaderCircle, Minus, X } from "lucide-preact";
import type { VNode } from "preact";
import type { TimelineBlock } from "../../state/timeline.js";
import { Disclosure } from "../kit/disclosure.js";
import { Markdown } from "../kit/markdown.js";
import { Notice } from "../kit/notice.js";
import { Output } from "../kit/output.js";
import { usePaged } from "../kit/paged.js";
import { Looked } from "../report/looked.js";
import { AgentMessage, UserMessage } from "./messages.js";
import { useTimeline } from "./use-timeline.js";

export const STEP_ICONS = {
  running: LoaderCircle,
  completed: Check,
  passed: Check,
  failed: X,
  canceled: Minus,
  held: Minus,
};
const TODO_ICONS = { pending: Circle, in_progress: CircleDot, completed: CircleCheck };

interface Props {
  agentId: string;
  /** Left out of the paths that it shows. */
  cwd: string;
  ifEmpty?: VNode;
}

/** An agent's timeline, live. */
export function Activity({ agentId, cwd, ifEmpty }: Props): VNode {
  const { blocks, loadEarlier } = useTimeline(agentId);
  const [shown, earlier] = usePaged(blocks, 50, "end");
  const first = blocks.length - shown.length;
  return (
    <div class="stack activity" role="log" aria-label="Activity" aria-live="off">
      {blocks.length === 0 && ifEmpty}
      {earlier ||
        (loadEarlier && (
          <button type="button" class="more" onClick={loadEarlier}>
            Show earlier
          </button>
        ))}
      {shown.map((block, index) => (
        <Step key={first + index} block={block} cwd={cwd} />
      ))}
    </div>
  );
}

function Step({ block, cwd }: { block: TimelineBlock; cwd: string }): VNode {
  switch (block.type) {
    case "user_message":
      return <UserMessage text={block.text} />;
    case "assistant_message":
      return <AgentMessage text={block.text} />;
    case "reasoning":
      return (
        <Disclosure summary={[<Brain />, "Thinking"]}>
          <Markdown text={block.text} />
        </Disclosure>
      );
    case "tool_call":
      return (
        <>
          <ToolCall {...block} title={block.title?.replaceAll(`${cwd}/`, "")} />
          <Looked call={`${block.tool} ${block.title}`} output={block.output} />
        </>
      );
    case "todo":
      return (
        <ul class="todos card" aria-label="To-dos">
          {block.items.map(({ text, status }) => {
            const Icon = TODO_ICONS[status];
            return (
              <li data-status={status}>
                <Icon role="img" aria-label={status.replace("_", " ")} />
                {text}
              </li>
            );
          })}
        </ul>
      );
    case "error":
      return <Notice tone="waiting" message={block.message} />;
    case "note":
      return <p class="muted">{block.text}</p>;
  }
}

function ToolCall({
  tool,
  title,
  status,
  input,
  output,
}: Extract<TimelineBlock, { type: "tool_call" }>): VNode {
  const Icon = STEP_ICONS[status];
  const summary = (
    <>
      <Icon role="img" aria-label={status} data-status={status} />
      <span class="strong cut tool">{tool}</span>
      {title !== tool && <span class="mono cut">{title?.slice(0, 200)}</span>}
    </>
  );
  return (
    <Disclosure summary={summary}>
      <div class="stack">
        <Output value={input ?? title ?? tool} />
        {output !== undefined && <Output value={output} />}
      </div>
    </Disclosure>
  );
}
