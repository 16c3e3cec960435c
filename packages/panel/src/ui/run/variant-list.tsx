import { isOpen, isWorking, type Run } from "@clicksmith/protocol";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { onOnline } from "../../daemon/connection.js";
import { headless } from "../../state/headless.js";
import { statusOfRun } from "../../state/run-status.js";
import { loadGroup } from "../../state/runs.js";
import { listWantsFocus, showsSideBySide, showVariant, variantsOf } from "../../state/variants.js";
import { VariantPicture } from "./variant-picture.js";

const TYPED_IN = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

/** The variants of the run on show. */
export function VariantList({ run, groupId }: { run: Run; groupId: string }): VNode {
  const variants = variantsOf(run);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => onOnline(() => loadGroup(groupId)), [groupId]);
  useLayoutEffect(() => {
    if (listWantsFocus.peek() && document.hasFocus())
      list.current?.querySelector<HTMLElement>(":checked")?.focus();
    listWantsFocus.value = false;
  }, []);
  useVariantKeys(run);

  const hasOthers = variants.some((each) => each !== run && (isOpen(each.status) || isWorking(each.status)));
  const hasPictures = headless.value?.isAvailable && hasOthers;
  return (
    <div class="stack variants" data-keeps-focus>
      <div ref={list} role="radiogroup" aria-label="Variants">
        {variants.map((variant, index) => {
          const { runId, label } = variant;
          const status = statusOfRun(variant);
          return (
            <label key={runId} title={label}>
              <input
                type="radio"
                name="variant"
                aria-label={`${label}, ${status.label}`}
                aria-keyshortcuts={String(index + 1)}
                checked={variant === run}
                onChange={() => showVariant(variant)}
              />
              {hasPictures && <VariantPicture run={variant} framing="mark" />}
              <span class="row">
                <span class="strong cut grow">{label}</span>
                <kbd>{index + 1}</kbd>
              </span>
              <span class="row" data-tone={status.tone}>
                <i class="dot" />
                <small class="cut">{status.label}</small>
              </span>
            </label>
          );
        })}
      </div>
      {hasOthers && (
        <p class="row">
          <small class="grow">
            {isOpen(run.status) && run.files.length > 0 && "Applying one discards the others."}
          </small>
          {hasPictures && (
            <button type="button" class="link" onClick={() => (showsSideBySide.value = true)}>
              Side by side
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** The keys 1 to 4 choose a variant, unless they would be typed into a field. */
export function useVariantKeys(run: Run): void {
  useLayoutEffect(() => {
    const choose = (event: KeyboardEvent): void => {
      const { code, altKey, ctrlKey, metaKey, target } = event;
      // By its place, since some layouts need Shift for a digit.
      const chosen = variantsOf(run)[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
      if (!chosen || altKey || ctrlKey || metaKey || (target as Element).closest(TYPED_IN)) return;
      event.preventDefault();
      showVariant(chosen);
    };
    addEventListener("keydown", choose);
    return () => removeEventListener("keydown", choose);
  }, [run.groupId]);
}
