import type { Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tellPage } from "../../browser/page-channel.js";
import { statusOfRun } from "../../state/run-status.js";
import type { Framing } from "../../state/variant-pictures.js";
import { showsSideBySide, showVariant, variantsOf } from "../../state/variants.js";
import { type Option, Segments } from "../kit/controls.js";
import { Screen } from "../shell/screen.js";
import { useVariantKeys } from "./variant-list.js";
import { VariantPicture } from "./variant-picture.js";

const FRAMINGS: Option<Framing>[] = [
  { id: "page", label: "Whole page" },
  { id: "mark", label: "Marked element" },
];

/** The screenshots of a request's variants. Choosing one goes to it. */
export function SideBySide({ run }: { run: Run }): VNode {
  const [framing, setFraming] = useState<Framing>("page");
  const list = useRef<HTMLUListElement>(null);
  const variants = variantsOf(run);
  useVariantKeys(run);
  useLayoutEffect(() => {
    if (document.hasFocus()) list.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
    tellPage({ type: "widen", wide: true });
    return () => tellPage({ type: "widen", wide: false });
  }, []);

  const footer = (
    <div class="row">
      <div class="grow">
        {Boolean(run.lastMarkId) && (
          <Segments label="Show" value={framing} options={FRAMINGS} onChange={setFraming} />
        )}
      </div>
      <button type="button" class="button" onClick={() => (showsSideBySide.value = false)}>
        Back
      </button>
    </div>
  );
  return (
    <Screen title={<h1>Side by side</h1>} footer={footer}>
      <ul ref={list} class="side-by-side" data-count={variants.length}>
        {variants.map((variant, index) => (
          <li key={variant.runId}>
            <button type="button" aria-current={variant === run} onClick={() => showVariant(variant)}>
              <VariantPicture run={variant} framing={framing} isLarge />
              <span class="row">
                <span class="strong cut">{variant.label}</span>
                <small class="cut grow">{statusOfRun(variant).label}</small>
                <kbd>{index + 1}</kbd>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Screen>
  );
}
