// Signs for buttons. A font's own may be missing, or come out as emoji.

import type { JSX } from "preact";

const OUTLINES = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M10 2L4 8l6 6 1.6-1.6L7.2 8l4.4-4.4z",
  forward: "M6 2l6 6-6 6-1.6-1.6L8.8 8 4.4 3.6z",
  first: "M2 2h2.2v12H2zM13 2L5 8l8 6z",
  last: "M11.8 2H14v12h-2.2zM3 2l8 6-8 6z",
  settings:
    "M1 3h14v1.5H1zM1 7.25h14v1.5H1zM1 11.5h14V13H1zM4 1.5h2V3H4zM4 4.5h2V6H4zM10 5.75h2v1.5h-2zM10 8.75h2v1.5h-2zM6 10h2v1.5H6zM6 13h2v1.5H6z",
  theme: "M8 1a7 7 0 100 14A7 7 0 008 1v1.5a5.5 5.5 0 010 11z",
};

export function Icon({ of }: { of: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={OUTLINES[of]} fill-rule="evenodd" />
    </svg>
  );
}
