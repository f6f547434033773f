import type { ComponentChildren, JSX } from "preact";

interface Props {
  onClick: () => void;
  children: ComponentChildren;
  /** It then does nothing, but keeps the keyboard's focus. */
  isOff?: boolean;
  isMain?: boolean;
  isPressed?: boolean;
  /** For a button that shows only a sign. */
  label?: string;
}

export function Button({ onClick, children, isOff, isMain, isPressed, label }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
      onClick={isOff ? undefined : onClick}
    >
      {children}
    </button>
  );
}
