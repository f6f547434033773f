// Digits from a keyboard, gathered into numbers.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** After so many milliseconds, a digit begins a new number. */
const PAUSE = 1500;

interface Options {
  /** The highest number of the puzzle. */
  last: number;
  /** Whether each number counts, as notes do. Otherwise each corrects the one before. */
  areSeveral: boolean;
  /** `goesOn` is whether it is the last number with one more digit. */
  onNumber: (square: number, number: number, goesOn: boolean) => void;
}

interface Typed {
  square: number;
  digits: string;
}

export interface Digits {
  /** A note that may yet get another digit. */
  pending?: Typed;
  type: (square: number, digit: string) => void;
  /** The next digit begins a new number. */
  end: () => void;
  /** The same, but a pending note is dropped. Says whether there was one. */
  cancel: () => boolean;
}

export function useDigits(options: Options): Digits {
  // Keys may come faster than the screen is drawn, and the pause ends long after it was.
  const newest = useRef(options);
  newest.current = options;
  const typed = useRef<Typed & { isNote: boolean }>(undefined);
  const timer = useRef<number>(undefined);
  const [pending, setPending] = useState<Typed>();
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  const cancel = (): boolean => {
    const wasNote = typed.current?.isNote ?? false;
    clearTimeout(timer.current);
    typed.current = undefined;
    setPending(undefined);
    return wasNote;
  };
  const end = (): void => {
    const last = typed.current;
    if (cancel() && last) newest.current.onNumber(last.square, Number(last.digits), false);
  };
  const type = (square: number, digit: string): void => {
    const { last, areSeveral, onNumber } = newest.current;
    const longer = (typed.current?.digits ?? "") + digit;
    if (typed.current?.square !== square || (areSeveral && Number(longer) > last)) end();
    const goesOn = typed.current !== undefined;
    let digits = goesOn ? longer : digit;
    // A quick correction of 6 to 13 comes as 6, 61 and 613.
    while (digits.startsWith("0") || Number(digits) > last) digits = digits.slice(1);
    if (digits === "") return;
    typed.current = { square, digits, isNote: areSeveral };
    clearTimeout(timer.current);
    timer.current = window.setTimeout(end, PAUSE);
    if (!areSeveral) onNumber(square, Number(digits), goesOn);
    else if (10 * Number(digits) > last) end();
    else setPending({ square, digits });
  };
  return { pending, type, end, cancel };
}
