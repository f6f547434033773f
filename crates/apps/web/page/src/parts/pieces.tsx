// The outlines of the pieces, in a box from -10 to 10.

import type { JSX } from "preact";

export const KNIGHT =
  "M-7 10C-7 5-2 4-1-.5C-2.5 1-4 1-5 2C-6 3.5-7 3.5-8 2.5C-9.5 2-9.5.5-9-.5" +
  "C-7.5-3-6.5-5-4.5-7L-4.5-10L-1.5-8C6-8 8.5-1 8 10Z" +
  "M-4.5-4a.9.9 0 101.8 0a.9.9 0 10-1.8 0";

/** Stands for any other piece, as in the pictures. */
export const DIAMOND = "M0-10L9 0L0 10L-9 0Z";

export function Logo(): JSX.Element {
  return (
    <svg class="icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={KNIGHT} fill-rule="evenodd" />
    </svg>
  );
}
