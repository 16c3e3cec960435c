import type { Run } from "@clicksmith/protocol";
import { LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Framing, keyOf, loadPicture, pictureOf } from "../../state/variant-pictures.js";

interface Props {
  run: Run;
  framing: Framing;
  /** It has room to say why there is no picture, and tries again. */
  isLarge?: boolean;
}

export function VariantPicture({ run, framing, isLarge = false }: Props): VNode {
  const key = keyOf(run, framing);
  useEffect(() => loadPicture(run, framing, isLarge), [key]);
  const { screenshot, problem } = pictureOf(key) ?? {};
  return (
    <span class="thumbnail" title={problem}>
      {screenshot && <img src={screenshot} alt={`Picture of ${run.label}`} />}
      {key && !screenshot && !problem && <LoaderCircle data-status="running" />}
      {isLarge && problem && <small>{problem}</small>}
    </span>
  );
}
