import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useRef } from "preact/hooks";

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
  // Leaving a field, or the end of some work, may turn the button into another while it is held down.
  const wordsWhenPressed = useRef<string>(undefined);
  const click = ({ currentTarget, detail }: TargetedMouseEvent<HTMLButtonElement>): void => {
    const isByPointer = detail > 0 && wordsWhenPressed.current !== undefined;
    const isAnother = isByPointer && wordsWhenPressed.current !== currentTarget.textContent;
    wordsWhenPressed.current = undefined;
    if (!isOff && !isAnother) onClick?.();
  };
  return (
    <button
      type="button"
      class={`button ${isMain ? "main" : ""} ${kind}`}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
      onPointerDown={({ currentTarget }) => (wordsWhenPressed.current = currentTarget.textContent)}
      onClick={click}
    >
      {children}
    </button>
  );
}
