import type { Inspection } from "@clicksmith/protocol";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { unlanded } from "../../state/tune/tuned.js";
import { change } from "../../state/tune/turns.js";
import { onEnter } from "../compose/prompt-box.js";

const MAX_OFFERED = 6;
const MOVES: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** The element's classes, and a field that completes the project's. */
export function ClassField({ seen }: { seen: Inspection }): VNode {
  const [typed, setTyped] = useState("");
  /** Until an arrow key is pressed, Enter takes the typed name as it is. */
  const [active, setActive] = useState(-1);
  const listId = useId();
  const wanted = unlanded.value.classes;
  const classes = [...new Set([...seen.classes, ...Object.keys(wanted)])].filter(
    (name) => wanted[name] !== false,
  );
  const offered = completions(
    typed.trim(),
    seen.classNames.filter((name) => !classes.includes(name)),
  );

  const type = (text: string): void => {
    setTyped(text);
    setActive(-1);
  };
  const add = (names: string): void => {
    const added = names.match(/\S+/g)?.map((name) => [name, true] as const);
    if (added) change({ classes: Object.fromEntries(added) }, 0);
    type("");
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    onEnter(() => add(offered[active] ?? typed))(event);
    const move = MOVES[event.key];
    if (!move || offered.length === 0) return;
    event.preventDefault();
    setActive((Math.max(active, -move) + move + offered.length) % offered.length);
  };

  return (
    <div class="row classes">
      <span class="name">Classes</span>
      <div class="stack grow">
        {classes.length > 0 && (
          <div class="class-list" role="group" aria-label="Classes">
            {classes.map((name) => (
              <button
                key={name}
                type="button"
                aria-label={`Remove the class ${name}`}
                onClick={() => change({ classes: { [name]: false } })}
              >
                <span class="cut">{name}</span>
                <X />
              </button>
            ))}
          </div>
        )}
        <div class="completing">
          <div id={listId} role="listbox" aria-label="Completions" hidden={offered.length === 0}>
            {offered.map((name, index) => (
              <div
                id={listId + index}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onMouseDown={(event) => {
                  event.preventDefault();
                  add(name);
                }}
              >
                {name}
              </div>
            ))}
          </div>
          <input
            role="combobox"
            aria-label="Add a class"
            aria-autocomplete="list"
            aria-controls={listId}
            aria-expanded={offered.length > 0}
            aria-activedescendant={active === -1 ? undefined : listId + active}
            placeholder="Add a class"
            data-typed={typed ? "" : undefined}
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
        </div>
      </div>
    </div>
  );
}

/** Those that begin with the typed text come first. */
function completions(typed: string, names: string[]): string[] {
  const holding = typed ? names.filter((name) => name.includes(typed)) : [];
  return holding
    .sort((a, b) => Number(b.startsWith(typed)) - Number(a.startsWith(typed)))
    .slice(0, MAX_OFFERED);
}
