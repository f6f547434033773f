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
  // Enter offers a text, and so does leaving the field, before the new value has come back.
  const inForce = useRef(value);
  inForce.current = value;
  useLayoutEffect(() => {
    setDraft(value);
    setCause(undefined);
  }, [value]);
  /** Says whether it was accepted. */
  const offer = (text: string): boolean => {
    try {
      setCause(undefined);
      if (text !== inForce.current) onChange(text);
      inForce.current = text;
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
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="inputs">{children}</div>
      {figure}
      {cause !== undefined && <Refusal key={cause} cause={cause} />}
    </div>
  );
}

/** It floats over its field, so that it moves nothing: the next click may be under way. */
function Refusal({ cause }: { cause: string }): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const place = (): void => {
      const field = words.current?.parentElement?.getBoundingClientRect();
      if (!words.current || !field) return;
      const { offsetWidth: width, offsetHeight: height, style } = words.current;
      style.left = `${Math.max(0, Math.min(field.left, innerWidth - width - 8))}px`;
      style.top = `${field.top > height ? field.top - height : field.bottom}px`;
    };
    place();
    const sizes = new ResizeObserver(place);
    sizes.observe(document.body);
    if (words.current) sizes.observe(words.current);
    addEventListener("scroll", place, true);
    return () => {
      sizes.disconnect();
      removeEventListener("scroll", place, true);
    };
  }, []);
  return (
    <p class="refusal" role="alert" ref={words}>
      {cause}
    </p>
  );
}

/** After Enter, the keys go back to the screen. A text that is refused keeps them, to be corrected. */
function leaveOnEnter(event: KeyboardEvent, offer: (text: string) => boolean): void {
  const input = event.currentTarget;
  if (event.key !== "Enter" || !(input instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (offer(input.value)) input.blur();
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
        onKeyDown={(event: KeyboardEvent) => leaveOnEnter(event, offer)}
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
  const offerOther = (text: string): boolean => {
    const isAccepted = offer(text);
    if (isAccepted) setWantsOther(false);
    return isAccepted;
  };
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
          onChange={(event) => offerOther(typed(event))}
          onKeyDown={(event) => leaveOnEnter(event, offerOther)}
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
