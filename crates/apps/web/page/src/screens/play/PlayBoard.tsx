import type { JSX } from "preact";
import type { Advice, Position } from "../../../generated/engine";
import { Board, nameOf } from "../../parts/Board";
import { Lines, Mark, Piece, Walk } from "../../parts/figures";
import { focusSquare, Grid } from "../../parts/Grid";
import { counted } from "../../words";

export const KEYS =
  "Arrows move, N finds the next legal move, Enter plays it, U undoes, R redoes, H hints.";

interface Props {
  now: Position;
  advice?: Advice & { showsMove: boolean };
  showsChoices: boolean;
  showsNumbers: boolean;
  onPick: (square: number) => void;
}

export function PlayBoard(props: Props): JSX.Element {
  const { now, advice, showsChoices, showsNumbers, onPick } = props;
  const { board: shape, path } = now;
  const here = path.at(-1);
  const exits = new Map(showsChoices ? now.choices : []);
  const steps = new Map(path.map((square, step) => [square, step + 1]));
  const holes = new Set(shape.holes);
  const hinted = advice?.kind === "finish" && advice.showsMove ? advice.rest[0] : undefined;
  const shown = hinted ?? (advice?.kind === "hopeless" ? advice.squares[0] : undefined);

  const describe = (square: number): string => {
    const step = steps.get(square);
    const access = exits.get(square);
    const words = [
      nameOf(shape, square),
      holes.has(square) && "hole",
      step !== undefined && `number ${step}`,
      square === here && shape.piece,
      access !== undefined && here !== undefined && "legal move",
      access !== undefined && showsNumbers && counted(access, "exit"),
      square === hinted && "hint",
    ];
    return words.filter(Boolean).join(", ");
  };
  const onKey = (key: string, square: number): boolean => {
    if (key.toLowerCase() !== "n") return false;
    const choices = [...exits.keys()];
    focusSquare(choices[(choices.indexOf(square) + 1) % choices.length] ?? square);
    return true;
  };
  const grid = (
    <Grid
      shape={shape}
      label={`Board. ${KEYS}`}
      first={here ?? 0}
      onKey={onKey}
      control={(square, handle) => (
        <button
          type="button"
          class={exits.has(square) || !showsChoices ? "inviting" : undefined}
          aria-label={describe(square)}
          onClick={() => onPick(square)}
          {...handle}
        />
      )}
    />
  );
  return (
    <Board shape={shape} grid={grid} follows={shown ?? here}>
      <Lines of={now.closing} kind="closing" />
      <Walk shape={shape} path={path} trail={now.trail} />
      <g>
        {[...exits].map(([square, access]) =>
          showsNumbers ? (
            <Mark shape={shape} at={square} kind="waiting" text={`${access}`} />
          ) : (
            here !== undefined && <Mark shape={shape} at={square} kind="dot" />
          ),
        )}
        {hinted !== undefined && <Mark shape={shape} at={hinted} kind="hint" />}
        {advice?.kind === "hopeless" &&
          advice.squares.map((square) => <Mark shape={shape} at={square} kind="fault" />)}
      </g>
      {here !== undefined && <Piece shape={shape} at={here} />}
    </Board>
  );
}
