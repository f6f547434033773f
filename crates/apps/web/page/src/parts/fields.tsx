// Form fields. A field whose `onChange` throws shows the cause, and keeps what was typed.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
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
  /** Says whether it was accepted. */
  const offer = (text: string): boolean => {
    try {
      setCause(undefined);
      if (text !== value) onChange(text);
      return true;
    } catch (error) {
      setCause(`${causeOf(error)} ${value ? `“${value}” still holds.` : "Nothing has changed."}`);
      return false;
    }
  };
  return { draft, setDraft, cause, offer };
}

interface FieldProps {
  id: string;
  label: string;
  cause?: string;
  /** It stands beside the input. */
  figure?: JSX.Element;
  children: ComponentChildren;
}

function Field({ id, label, cause, figure, children }: FieldProps): JSX.Element {
  const refusal = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    refusal.current?.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="inputs">{children}</div>
      {figure}
      {cause !== undefined && (
        <p class="refusal" role="alert" ref={refusal}>
          {cause}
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
export function Choice(
  props: Props & { options: Options; example?: string; figure?: JSX.Element },
): JSX.Element {
  const { label, value, options, example, figure } = props;
  const id = useId();
  const { draft, setDraft, cause, offer } = useDraft(props);
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !options.some(([known]) => known === value);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => setWantsOther(false), [value]);
  useLayoutEffect(() => {
    if (wantsOther) input.current?.scrollIntoView({ block: "nearest" });
  }, [wantsOther]);
  return (
    <Field id={id} label={label} cause={cause} figure={figure}>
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
          ref={input}
          value={draft}
          placeholder={example}
          aria-invalid={cause !== undefined}
          {...VERBATIM}
          onInput={(event) => setDraft(typed(event))}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => offer(typed(event)) && setWantsOther(false)}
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
  ["moebius", "Möbius strip"],
  ["klein", "Klein bottle"],
];

export const RULES: Options = [
  ["brute", "Random walk"],
  ["heuristic", "Fewest exits (the heuristic)"],
  ["look-ahead", "Fewest exits, looking ahead"],
  ["random-ties", "Fewest exits, random ties"],
  ["access,high-centre", "Fewest exits, then outermost"],
];

export function titleOfRule(rule: string): string {
  return RULES.find(([name]) => name === rule)?.[1] ?? rule;
}

export const RULE_EXAMPLE = "access,sum,random";
