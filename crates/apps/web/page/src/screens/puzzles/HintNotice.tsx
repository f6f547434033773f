// A hint, a few deductions at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/Button";

/** So many characters fit under the board of a small phone, and beside that of a laptop. */
const [NARROW_PAGE, WIDE_PAGE] = [190, 520];

function pagesOf(lines: string[]): string[][] {
  const room = matchMedia("(orientation: landscape) and (height >= 36rem)").matches
    ? WIDE_PAGE
    : NARROW_PAGE;
  const pages: string[][] = [];
  for (const line of lines) {
    const page = pages.at(-1);
    if (page && page.join("").length + line.length <= room) page.push(line);
    else pages.push([line]);
  }
  return pages;
}

interface Props {
  lines: string[];
  number: number;
  square: string;
  onWrite: () => void;
}

export function HintNotice({ lines, number, square, onWrite }: Props): JSX.Element {
  const [shown, setShown] = useState(0);
  const pages = pagesOf(lines);
  return (
    <div class="notice good">
      {pages.length > 1 && (
        <div class="row turning">
          <strong>
            Why {number} is on {square}, {shown + 1}/{pages.length}
          </strong>
          <Button
            label="Earlier deductions"
            isOff={shown === 0}
            onClick={() => setShown(shown - 1)}
          >
            ‹
          </Button>
          <Button
            label="Later deductions"
            isOff={shown >= pages.length - 1}
            onClick={() => setShown(shown + 1)}
          >
            ›
          </Button>
          <Button onClick={onWrite}>Write in {number}</Button>
        </div>
      )}
      {pages.length === 1 && <Button onClick={onWrite}>Write in {number}</Button>}
      {(pages[shown] ?? pages[0])?.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}
