import { quoteError } from "@clicksmith/protocol";
import { TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { focusRequests } from "../../state/draft.js";
import { attachErrors, attachedErrors, offeredErrors, takesErrors } from "../../state/page-errors.js";
import { IconButton } from "../kit/controls.js";
import { Disclosure } from "../kit/disclosure.js";
import { count, visible } from "../kit/message.js";

/** Offers the page's errors for the request, in the very words that the agent would get. */
export function PageErrors(): VNode | null {
  const isAttached = attachedErrors.value.length > 0;
  const errors = isAttached ? attachedErrors.value : offeredErrors.value;
  if (errors.length === 0 || !takesErrors.value) return null;

  const toggle = (): void => {
    if (isAttached) attachedErrors.value = [];
    else attachErrors();
    focusRequests.value++;
  };
  const remove = (index: number): void => {
    attachedErrors.value = attachedErrors.value.toSpliced(index, 1);
    focusRequests.value++;
  };
  const summary = (
    <>
      <TriangleAlert />
      {count(errors.length, "error")} {isAttached ? "attached" : "on this page"}
    </>
  );
  return (
    <section class="page-errors" aria-label="Page errors" data-attached={isAttached}>
      <Disclosure key={isAttached} summary={summary} opens={isAttached}>
        <ul tabIndex={0} aria-label="What the agent gets">
          {errors.map((error, index) => (
            <li>
              <pre>{visible(quoteError(error))}</pre>
              {isAttached && (
                <IconButton icon={X} label={`Leave out error ${index + 1}`} onClick={() => remove(index)} />
              )}
            </li>
          ))}
        </ul>
      </Disclosure>
      <button type="button" class="link" onClick={toggle}>
        {isAttached ? "Leave out" : "Attach"}
      </button>
    </section>
  );
}
