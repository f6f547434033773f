import type { JSX } from "preact";
import type { Hint, Sheet } from "../../../generated/engine";
import { Board, nameOf } from "../../parts/Board";
import { Lines, Mark } from "../../parts/figures";
import { Grid, type Handle } from "../../parts/Grid";

interface Props {
  now: Sheet;
  isReady: boolean;
  hint?: Hint;
  wrong?: number[];
  onEnter: (square: number, number?: number) => void;
}

export function PuzzleBoard({ now, isReady, hint, wrong = [], onEnter }: Props): JSX.Element {
  const shape = now.board;
  const digits = `${now.givens.length}`.length;
  const control = (square: number, handle: Handle): JSX.Element => {
    const given = now.givens[square];
    const isAmiss = wrong.includes(square) || now.clashes.includes(square);
    return (
      <input
        class={given === undefined ? "entry" : "given"}
        style={{ "--digits": Math.max(2, digits) }}
        inputMode="numeric"
        autocomplete="off"
        aria-label={nameOf(shape, square) + (given === undefined ? "" : ", given")}
        aria-invalid={isAmiss}
        readOnly={given !== undefined || !isReady}
        value={given ?? now.entries[square] ?? ""}
        onInput={({ currentTarget: input }) => {
          // A digit too many begins the number again.
          const text = input.value.normalize("NFKC").replace(/\D/g, "");
          const number = Number(text.length > digits ? text.slice(-1) : text) || undefined;
          input.value = `${number ?? ""}`;
          onEnter(square, number);
        }}
        onFocusIn={(event) => event.currentTarget.select()}
        {...handle}
      />
    );
  };
  const grid = (
    <Grid shape={shape} label="Puzzle. Arrows move; type a number." first={0} control={control} />
  );
  return (
    <Board shape={shape} grid={grid}>
      <g class="aids">
        <Lines of={now.trail} kind="joined" />
        {hint && <Lines of={hint.pencilled} kind="closing" />}
        {now.givens.map(
          (given, square) =>
            (given ?? now.entries[square]) !== undefined && (
              <Mark shape={shape} at={square} kind="plate" />
            ),
        )}
        {hint && <Mark shape={shape} at={hint.square} kind="hint" />}
        {now.clashes.map((square) => (
          <Mark shape={shape} at={square} kind="fault" />
        ))}
        {wrong.map((square) => (
          <Mark shape={shape} at={square} kind="wrong" />
        ))}
      </g>
    </Board>
  );
}
