// A control on each square of a Board. The whole is one stop for Tab, and the arrows move within it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board as Shape } from "../../generated/engine";
import { centre } from "./Board";

/** What each square's control must be given. */
export interface Handle {
  id: string;
  tabIndex: number;
  onFocus: () => void;
}

export function focusSquare(square: number): void {
  document.getElementById(`square-${square}`)?.focus();
}

interface Props {
  shape: Shape;
  label: string;
  /** Where Tab comes in, until the keyboard has been on a square. */
  first: number;
  control: (square: number, handle: Handle) => JSX.Element;
  /** Hears any other key, and says whether it has used it. */
  onKey?: (key: string, square: number) => boolean;
}

export function Grid({ shape, label, first, control, onKey }: Props): JSX.Element {
  const cols = shape.files.length;
  const rows = shape.ranks.length;
  const [focused, setFocused] = useState(Infinity);
  const cursor = focused < cols * rows ? focused : first;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const square = Number((event.target as Element).id.replace("square-", ""));
    const [x, y] = centre(shape, square);
    const target = {
      ArrowLeft: square - Number(x > 0),
      ArrowRight: square + Number(x < cols - 1),
      ArrowUp: square - cols * Number(y > 0),
      ArrowDown: square + cols * Number(y < rows - 1),
      Home: square - x,
      End: square - x + cols - 1,
    }[event.key];
    if (target !== undefined) focusSquare(target);
    if (target !== undefined || onKey?.(event.key, square)) event.preventDefault();
  };
  const handle = (square: number): Handle => ({
    id: `square-${square}`,
    tabIndex: square === cursor ? 0 : -1,
    onFocus: () => setFocused(square),
  });
  return (
    <div class="grid" role="grid" aria-label={label} onKeyDown={onKeyDown}>
      {shape.ranks.map((_, y) => (
        <div role="row">
          {shape.files.map((_, x) => (
            <div role="gridcell">{control(y * cols + x, handle(y * cols + x))}</div>
          ))}
        </div>
      ))}
    </div>
  );
}
