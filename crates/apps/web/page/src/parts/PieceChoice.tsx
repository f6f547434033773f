// The choice of a piece, with a drawing of its moves.

import type { JSX } from "preact";
import { moves } from "../../generated/engine";
import { Choice, type Options, pieces } from "./fields";

interface Props {
  value: string;
  onChange: (piece: string) => void;
  /** Choices that come before the pieces. */
  others?: Options;
  /** What some pieces are also called here. */
  aliases?: Record<string, string>;
}

export function PieceChoice({ value, onChange, others = [], aliases = {} }: Props): JSX.Element {
  const options = pieces().map(([piece, title]): Options[0] => [
    piece,
    piece in aliases ? `${title} (${aliases[piece]})` : title,
  ]);
  return (
    <Choice
      label="Piece"
      value={value}
      options={[...others, ...options]}
      example="2,5"
      figure={value ? <Moves piece={value} /> : undefined}
      onChange={onChange}
    />
  );
}

/** Past so many squares, the lines between them would be a smudge. */
const LONGEST_RULED = 5;

function Moves({ piece }: { piece: string }): JSX.Element {
  const numbers = [...moves(piece)];
  const all = numbers.flatMap((down, at) =>
    at % 2 ? [] : [{ down, right: numbers[at + 1] ?? 0 }],
  );
  const reach = Math.max(...numbers);
  const edge = -reach - 0.5;
  const side = 2 * reach + 1;
  const rules = [...Array(reach > LONGEST_RULED ? 0 : side).keys()].map(
    (line) => `M${edge + line} ${edge}v${side}M${edge} ${edge + line}h${side}`,
  );
  const leaps = all.filter(({ down, right }) => 0 <= down && down <= right);
  const words = `It leaps ${leaps.map(({ down, right }) => `${right} one way and ${down} the other`).join(", or ")}.`;
  return (
    <svg class="moves" viewBox={`${edge} ${edge} ${side} ${side}`} role="img" aria-label={words}>
      <title>{words}</title>
      <path class="rules" d={rules.join("")} />
      <path class="origin" d="M0-.5L.5 0L0 .5L-.5 0Z" />
      {all.map(({ down, right }) => (
        <circle cx={right} cy={down} r={Math.max(0.36, side / 24)} />
      ))}
    </svg>
  );
}
