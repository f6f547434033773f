// A key for each number that is not given. Whole numbers need no key to part them, so nothing depends
// on a phone's keyboard.

import type { JSX } from "preact";
import type { Sheet } from "../../../generated/engine";

interface Props {
  now: Sheet;
  /** Whether the puzzle has been set. */
  isReady: boolean;
  /** The numbers on the selected square: its entry, or those in pencil. */
  pressed: number[];
  onNumber: (number: number) => void;
  onErase: () => void;
}

export function Keypad({ now, isReady, pressed, onNumber, onErase }: Props): JSX.Element {
  const givens = new Set(now.givens);
  const placed = new Set(now.entries);
  const numbers = now.givens.map((_, index) => index + 1).filter((number) => !givens.has(number));
  // A keyboard types on the board itself, so the pad is one stop for Tab.
  return (
    <div class="keypad" role="group" aria-label="Keypad">
      <button type="button" class="button" aria-label="Rub out" title="Rub out" onClick={onErase}>
        ×
      </button>
      {isReady &&
        numbers.map((number) => (
          <button
            key={number}
            type="button"
            class={placed.has(number) ? "button placed" : "button"}
            tabIndex={-1}
            aria-pressed={pressed.includes(number)}
            // The selected square keeps the keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onNumber(number)}
          >
            {number}
          </button>
        ))}
    </div>
  );
}
