import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Without it, the button is off. */
  onClick?: () => void;
  children: ComponentChildren;
  /** It then does nothing, but keeps the keyboard's focus. */
  isOff?: boolean;
  isMain?: boolean;
  isPressed?: boolean;
  /** For a button that shows only a sign. */
  label?: string;
  /** A further class. */
  kind?: string;
}

export function Button(props: Props): JSX.Element {
  const { onClick, children, isOff = !onClick, isMain, isPressed, label, kind = "" } = props;
  return (
    <button
      type="button"
      class={`button ${isMain ? "main" : ""} ${kind}`}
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
