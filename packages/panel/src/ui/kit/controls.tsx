import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";

export interface Option<Id extends string> {
  id: Id;
  label: string;
  disabled?: boolean;
}

interface ChoiceProps<Id extends string> {
  label: string;
  value: Id | undefined;
  options: Option<Id>[];
  onChange: (id: NoInfer<Id>) => void;
}

type IconButtonProps = {
  icon: LucideIcon;
  label: string;
  hint?: string;
} & ButtonHTMLAttributes<HTMLButtonElement>;

export function IconButton({ icon: Icon, label, hint, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={hint ? `${label} (${hint})` : label}
      {...rest}
    >
      <Icon />
    </button>
  );
}

export function Select<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): VNode {
  return (
    <span class="select">
      <select
        aria-label={label}
        title={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Id)}
      >
        {options.map((option) => (
          <option key={option.id} value={option.id} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

export function Segments<Id extends string>({ label, value, options, onChange }: ChoiceProps<Id>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.id}>
          <input
            type="radio"
            name={name}
            value={option.id}
            checked={option.id === value}
            onChange={() => onChange(option.id)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
