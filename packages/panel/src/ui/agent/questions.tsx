import type { PermissionResponse, Question } from "@clicksmith/protocol";
import type { ComponentChildren, VNode } from "preact";
import { stored } from "../../state/stored.js";

interface Answer {
  chosen: string[];
  own: string;
}

/** The answers so far, by question id. They outlive a change of screen and a reload. */
const draft = stored<{ requestId: string; answers: Record<string, Answer> } | undefined>(
  "answers",
  "tab",
  undefined,
);

export function Questions({
  requestId,
  asker,
  questions,
  respond,
}: {
  requestId: string;
  asker: ComponentChildren;
  questions: Question[];
  respond: (response: PermissionResponse) => void;
}): VNode {
  const kept = draft.value?.requestId === requestId ? draft.value.answers : {};
  const answerTo = (id: string): Answer => kept[id] ?? { chosen: [], own: "" };
  const change = (id: string, part: Partial<Answer>): void => {
    draft.value = { requestId, answers: { ...kept, [id]: { ...answerTo(id), ...part } } };
  };
  const choose = (
    { id, multiSelect }: Pick<Question, "id" | "multiSelect">,
    label: string,
    isChosen: boolean,
  ): void => {
    const others = multiSelect ? answerTo(id).chosen.filter((each) => each !== label) : [];
    change(id, { chosen: isChosen ? [...others, label] : others });
  };
  const answer = (form: HTMLFormElement): void => {
    const answers = questions.map(({ id, multiSelect }) => {
      // The user's own words come last, and win over a single choice.
      const given = [...answerTo(id).chosen, answerTo(id).own].filter((text) => text.trim());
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
              <input
                type={multiSelect ? "checkbox" : "radio"}
                name={`q${index}`}
                checked={answerTo(id).chosen.includes(label)}
                onChange={({ currentTarget }) => choose({ id, multiSelect }, label, currentTarget.checked)}
              />
              {label}
              {description && <small>{description}</small>}
            </label>
          ))}
          <input
            name={`q${index}`}
            aria-label="Your own answer"
            placeholder="Your own answer"
            autocomplete="off"
            value={answerTo(id).own}
            onInput={({ currentTarget }) => change(id, { own: currentTarget.value })}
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
