import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { daemon } from "../../daemon/connection.js";
import { attemptOnce } from "../../state/failure.js";
import { Notice } from "../kit/notice.js";
import { usePicture } from "./picture.js";

/** What the agent saw in a call of `look`, or the question that kept it from looking. */
export function Looked({ call, output }: { call: string; output: unknown }): VNode | null {
  // Each vendor has its own way to join a server's name and a tool's.
  if (!call.includes("look")) return null;
  const text = JSON.stringify(output ?? "");
  const pictureId = text.match(/picture-[\da-f]{12}/g)?.at(-1);
  if (pictureId) return <Seen pictureId={pictureId} />;
  return /NEEDS_CONSENT\W+files\W+\[\]/.test(text) ? <AskToLook /> : null;
}

function Seen({ pictureId }: { pictureId: string }): VNode | null {
  const screenshot = usePicture(pictureId);
  return screenshot ? <img class="seen" src={screenshot} alt="What the agent saw" /> : null;
}

function AskToLook(): VNode | null {
  const [isGiven, setGiven] = useState(false);
  const allow = async (): Promise<void> => {
    await daemon().giveConsent();
    setGiven(true);
  };
  return isGiven ? null : (
    <Notice
      tone="waiting"
      message="The agent wants to look at its result. That runs its code with your rights, as checks and preview servers do, since nothing confines them on this machine. You are asked once for this project."
      remedies={[{ label: "Allow", take: () => attemptOnce(allow) }]}
    />
  );
}
