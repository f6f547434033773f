// A hint, a few deductions at a time.

import type { JSX } from "preact";
import type { Hint, HintLine } from "../../../generated/engine";
import { Button } from "../../parts/Button";

/** So many characters fit under the board of a small phone, and beside that of a laptop. */
const NARROW_PAGE = 170;
const WIDE_PAGE = 420;

/** A page ends with its trial, so that the board can show the trial of each. */
export function pagesOf({ lines }: Hint): HintLine[][] {
  const isWide = matchMedia("(orientation: landscape) and (height >= 36rem)").matches;
  const pages: HintLine[][] = [];
  for (const line of lines) {
    const page = pages.at(-1);
    const length = [...(page ?? []), line].reduce((sum, { text }) => sum + text.length, 0);
    const followsTrial = page?.at(-1)?.trial !== undefined && !line.isSupposed;
    if (page && !followsTrial && length <= (isWide ? WIDE_PAGE : NARROW_PAGE)) page.push(line);
    else pages.push([line]);
  }
  return pages;
}

interface Props {
  /** What the hint shows, and the words on the button that acts on it. */
  heading: string;
  action: string;
  pages: HintLine[][];
  shown: number;
  nameOf: (square: number) => string;
  onTurn: (page: number) => void;
  onWrite: () => void;
}

export function HintNotice(props: Props): JSX.Element {
  const { action, pages, shown, nameOf, onTurn, onWrite } = props;
  const lines = pages[shown] ?? [];
  const supposed = lines[0]?.isSupposed ? lines[0].trial?.placed[0] : undefined;
  const heading = supposed ? `If ${supposed[1]} were on ${nameOf(supposed[0])}` : props.heading;
  const write = <Button onClick={onWrite}>{action}</Button>;
  return (
    <div class="notice good">
      {pages.length === 1 ? (
        write
      ) : (
        <div class="row turning">
          <strong>
            {heading}, {shown + 1}/{pages.length}
          </strong>
          <Button label="Earlier deductions" isOff={shown === 0} onClick={() => onTurn(shown - 1)}>
            ‹
          </Button>
          <Button
            label="Later deductions"
            isOff={shown >= pages.length - 1}
            onClick={() => onTurn(shown + 1)}
          >
            ›
          </Button>
          {write}
        </div>
      )}
      {lines.map(({ text }) => (
        <p>{text}</p>
      ))}
    </div>
  );
}
