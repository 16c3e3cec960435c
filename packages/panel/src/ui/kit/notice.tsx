import { CircleAlert, Copy, Info, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { attempt, type Remedy } from "../../state/failure.js";
import { IconButton } from "./controls.js";
import { Message, visible } from "./message.js";

const NAMED_FILES = 5;

interface Props {
  tone: "failed" | "waiting" | "idle";
  message: string;
  files?: string[];
  remedies?: Remedy[];
  onDismiss?: () => void;
  children?: ComponentChildren;
}

export function Notice({ tone, message, files = [], remedies = [], onDismiss, children }: Props): VNode {
  const unnamed = files.length - NAMED_FILES;
  return (
    <div
      class="notice"
      data-tone={tone}
      role={tone === "failed" || remedies.length > 0 ? "alert" : undefined}
    >
      {tone === "idle" ? <Info /> : <CircleAlert />}
      <div class="stack">
        <p tabIndex={message.length > 200 ? 0 : undefined}>
          <Message text={message} />
        </p>
        {files.length > 0 && (
          <ul class="mono">
            {files.slice(0, NAMED_FILES).map((file) => (
              <li key={file}>{visible(file)}</li>
            ))}
            {unnamed > 0 && <li>and {unnamed.toLocaleString("en")} more</li>}
          </ul>
        )}
        {children}
        {remedies.length > 0 && (
          <div class="row wrap">
            {remedies.map((remedy) => (
              <button key={remedy.label} type="button" class="button" onClick={() => remedy.take()}>
                {remedy.label}
              </button>
            ))}
          </div>
        )}
      </div>
      {onDismiss && <IconButton icon={X} label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

export function Command({ text }: { text: string }): VNode {
  return (
    <div class="command">
      <code>{text}</code>
      <IconButton
        icon={Copy}
        label={`Copy ${text}`}
        onClick={() => void attempt(() => navigator.clipboard.writeText(text))}
      />
    </div>
  );
}
