import { ArrowUp, ImagePlus, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  attachImages,
  focusRequests,
  IMAGE_TYPES,
  images,
  isDirectDraft,
  prompt,
} from "../../state/draft.js";
import { attempt, busy } from "../../state/failure.js";
import { marks } from "../../state/marks.js";
import { IconButton } from "../kit/controls.js";

interface Props {
  placeholder: string;
  canSend: boolean;
  /** Above the words. */
  heading?: ComponentChildren;
  onSend: () => Promise<void>;
  /** Controls beside the Send button. */
  children?: ComponentChildren;
}

/** The draft: its words, with `#N` drawn as chips, and its images. */
export function PromptBox({ placeholder, canSend, heading, onSend, children }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const requests = focusRequests.value;
  const requestsAtMount = useRef(requests);
  useLayoutEffect(() => {
    // The frame gets the focus from the picker. It never takes it from the app.
    const focus = (): void => {
      if (document.activeElement === document.body) field.current?.focus({ preventScroll: true });
    };
    const isKept =
      requests === requestsAtMount.current && document.activeElement?.closest("[data-keeps-focus]");
    if (document.hasFocus() && !isKept) field.current?.focus({ preventScroll: true });
    addEventListener("focus", focus);
    return () => removeEventListener("focus", focus);
  }, [requests]);

  const isEnabled = canSend && !busy.value;
  const submit = async (): Promise<void> => (isEnabled ? onSend() : undefined);

  return (
    <div
      class="prompt"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => attach(event, event.dataTransfer?.files)}
    >
      {heading}
      {images.value.length > 0 && <Attachments />}
      <div class="words">
        <div>
          <div aria-hidden="true">{withChips(prompt.value)} </div>
          <textarea
            ref={field}
            aria-label="Prompt"
            rows={1}
            placeholder={placeholder}
            value={prompt.value}
            onInput={({ currentTarget }) => {
              prompt.value = currentTarget.value;
              if (!prompt.value) isDirectDraft.value = false;
            }}
            onKeyDown={onEnter(submit)}
            onPaste={(event) => attach(event, event.clipboardData?.files)}
          />
        </div>
      </div>
      <div class="row tools">
        <div class="row tools grow">{children}</div>
        <input
          ref={chooser}
          type="file"
          accept={IMAGE_TYPES.join()}
          multiple
          hidden
          onChange={(event) => {
            attach(event, event.currentTarget.files);
            event.currentTarget.value = "";
          }}
        />
        <IconButton icon={ImagePlus} label="Attach an image" onClick={() => chooser.current?.click()} />
        <IconButton
          icon={ArrowUp}
          label="Send"
          hint="Enter"
          class="icon send"
          disabled={!isEnabled}
          onClick={() => void submit()}
        />
      </div>
    </div>
  );
}

export function onEnter(action: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends a composition before its Enter arrives, and marks that key with 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    // A held Enter that marked an element must not also send.
    if (!event.repeat) void action();
  };
}

function attach(event: Event, files: FileList | null | undefined): void {
  if (!files?.length) return;
  event.preventDefault();
  const chosen = [...files];
  void attempt(() => attachImages(chosen));
}

function withChips(text: string): ComponentChildren {
  const known = new Set(marks.value.map(({ id }) => `#${id}`));
  return text.split(/(#\d+\b)/).map((part) => (known.has(part) ? <mark>{part}</mark> : part));
}

function Attachments(): VNode {
  return (
    <ul class="row wrap attachments" aria-label="Images">
      {images.value.map(({ data, mimeType }, index) => (
        <li>
          <img src={`data:${mimeType};base64,${data}`} alt={`Attachment ${index + 1}`} />
          <IconButton
            icon={X}
            label={`Remove image ${index + 1}`}
            onClick={() => (images.value = images.value.toSpliced(index, 1))}
          />
        </li>
      ))}
    </ul>
  );
}
