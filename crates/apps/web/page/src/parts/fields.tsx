// Form fields. A field whose `onChange` throws shows the cause, and keeps what was typed.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { facts } from "../../generated/engine";
import { capitalised, causeOf } from "../words";

export type Options = [value: string, text: string][];

const OTHER = "Other…";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** What was typed, until it is accepted or the value changes. */
function useDraft({ value, onChange }: Props) {
  const [draft, setDraft] = useState(value);
  const [cause, setCause] = useState<string>();
  useLayoutEffect(() => {
    setDraft(value);
    setCause(undefined);
  }, [value]);
  const offer = (text: string): void => {
    try {
      setCause(undefined);
      if (text !== value) onChange(text);
    } catch (error) {
      setCause(causeOf(error));
    }
  };
  return { draft, setDraft, cause, offer };
}

function Field(props: { id: string; label: string; cause?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label for={props.id}>{props.label}</label>
      <div class="inputs">{props.children}</div>
      {props.cause !== undefined && (
        <p class="refusal" role="alert">
          {props.cause}
        </p>
      )}
    </div>
  );
}

/** It takes effect on Enter, or on being left. */
export function TextField(props: Props & { hint?: string; isTall?: boolean }): JSX.Element {
  const id = useId();
  const { draft, setDraft, cause, offer } = useDraft(props);
  const Input = props.isTall ? "textarea" : "input";
  return (
    <Field id={id} label={props.label} cause={cause}>
      <Input
        id={id}
        value={draft}
        placeholder={props.hint}
        aria-invalid={cause !== undefined}
        {...VERBATIM}
        onInput={(event: Event) => setDraft(typed(event))}
        onChange={(event: Event) => offer(typed(event))}
      />
    </Field>
  );
}

/** With an `example`, the list ends in a choice that lets any value be typed. */
export function Choice(props: Props & { options: Options; example?: string }): JSX.Element {
  const { label, value, options, example } = props;
  const id = useId();
  const { draft, setDraft, cause, offer } = useDraft(props);
  const [wantsOther, setWantsOther] = useState(false);
  const isListed = options.some(([known]) => known === value);
  const isOther = wantsOther || !isListed;
  return (
    <Field id={id} label={label} cause={cause}>
      <select
        id={id}
        value={isOther ? OTHER : value}
        onChange={(event) => {
          setWantsOther(typed(event) === OTHER);
          if (typed(event) !== OTHER) offer(typed(event));
          // The list shows what holds, even if the choice was refused.
          event.currentTarget.value = isOther ? OTHER : value;
        }}
      >
        {options.map(([known, text]) => (
          <option value={known}>{text}</option>
        ))}
        {(example !== undefined || isOther) && <option>{OTHER}</option>}
      </select>
      {isOther && (
        <input
          aria-label={`${label}, such as ${example ?? value}`}
          value={isListed && draft === value ? "" : draft}
          placeholder={example}
          aria-invalid={cause !== undefined}
          {...VERBATIM}
          onInput={(event) => setDraft(typed(event))}
          onChange={(event) => offer(typed(event))}
        />
      )}
    </Field>
  );
}

export function Tick(props: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Keeps a phone from correcting what is typed. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function typed(event: Event): string {
  return (event.currentTarget as HTMLInputElement).value;
}

export function sizes(...all: string[]): Options {
  return all.map((size) => [
    size,
    (size.includes("x") ? size : `${size}x${size}`).replace("x", " × "),
  ]);
}

export function pieces(): Options {
  return facts().pieces.map((name) => [name, capitalised(name)]);
}

export const EDGES: Options = [
  ["none", "Flat"],
  ["cylinder", "Cylinder"],
  ["torus", "Torus"],
];

export const RULES: Options = [
  ["brute", "Random walk"],
  ["heuristic", "Fewest exits (the heuristic)"],
  ["look-ahead", "Fewest exits, looking ahead"],
  ["random-ties", "Fewest exits, random ties"],
  ["access,high-centre", "Fewest exits, then outermost"],
];

export const RULE_EXAMPLE = "access,sum,random";
