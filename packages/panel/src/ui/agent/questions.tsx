import type { PermissionResponse, Question } from "@clicksmith/protocol";
import type { ComponentChildren, VNode } from "preact";

export function Questions({
  asker,
  questions,
  respond,
}: {
  asker: ComponentChildren;
  questions: Question[];
  respond: (response: PermissionResponse) => void;
}): VNode {
  const answer = (form: HTMLFormElement): void => {
    const fields = new FormData(form);
    const answers = questions.map(({ id, multiSelect }, index) => {
      // The user's own words come last, and win over a single choice.
      const given = (fields.getAll(`q${index}`) as string[]).filter((text) => text.trim());
      return [id, multiSelect ? given : (given.at(-1) ?? "")] as const;
    });
    const unanswered = answers.findIndex(([, given]) => given.length === 0);
    if (unanswered >= 0) return form.querySelector<HTMLElement>(`[name=q${unanswered}]`)?.focus();
    respond({ behavior: "allow", answers: Object.fromEntries(answers) });
  };

  return (
    <form
      class="card stack ask"
      aria-label="Question"
      onSubmit={(event) => {
        event.preventDefault();
        answer(event.currentTarget);
      }}
    >
      {asker}
      {questions.map(({ id, question, options, multiSelect }, index) => (
        <fieldset key={id} class="stack">
          <legend class="strong">{question}</legend>
          {options.map(({ label, description }) => (
            <label class="option">
              <input type={multiSelect ? "checkbox" : "radio"} name={`q${index}`} value={label} />
              {label}
              {description && <small>{description}</small>}
            </label>
          ))}
          <input
            name={`q${index}`}
            aria-label="Your own answer"
            placeholder="Your own answer"
            autocomplete="off"
          />
        </fieldset>
      ))}
      <div class="row end">
        <button type="button" class="button" onClick={() => respond({ behavior: "deny" })}>
          Skip
        </button>
        <button type="submit" class="button primary">
          Answer
        </button>
      </div>
    </form>
  );
}
