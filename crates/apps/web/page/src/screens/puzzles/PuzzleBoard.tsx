// The puzzle's board. Its squares take a keyboard's digits, but never call up a phone's keyboard.

import type { JSX, TargetedInputEvent } from "preact";
import type { Hint, Sheet, TrialSoFar } from "../../../generated/engine";
import { Board, centre, Label, nameOf } from "../../parts/Board";
import { Lines, Mark } from "../../parts/figures";
import { Grid, type Handle } from "../../parts/Grid";
import type { Digits } from "./useDigits";

/** What a square takes: its number, numbers in pencil, or one end of a move in pencil. */
export type Tool = "number" | "notes" | "lines";

interface Props {
  now: Sheet;
  tool: Tool;
  isReady: boolean;
  digits: Digits;
  hint?: Hint;
  trial?: TrialSoFar;
  wrong?: number[];
  /** The square that the keypad writes on. */
  selected?: number;
  /** The end of a move that has been picked. */
  picked?: number;
  onSelect: (square: number) => void;
  onErase: (square: number) => void;
  onPick: (square: number) => void;
}

/** A square has room for so many numbers in pencil, two to a line. */
export const MOST_NOTES = 6;

export function PuzzleBoard(props: Props): JSX.Element {
  const { now, tool, isReady, digits, hint, trial, wrong = [], selected, picked } = props;
  const { onSelect, onErase, onPick } = props;
  const shape = now.board;
  const numberOn = (square: number): number | undefined =>
    now.givens[square] ?? now.entries[square];
  const textOn = (square: number): string =>
    digits.pending?.square === square ? digits.pending.digits : `${numberOn(square) ?? ""}`;

  const type = (square: number, event: TargetedInputEvent<HTMLInputElement>): void => {
    const { currentTarget: input, data } = event;
    const text = (data ?? "").normalize("NFKC");
    input.value = textOn(square);
    // Several characters at once are a paste, and no more digits of the last number.
    if (text.length !== 1) digits.end();
    if (text === "") onErase(square);
    for (const mark of text) {
      if (/\d/.test(mark)) digits.type(square, mark);
      else digits.end();
    }
  };
  const label = (square: number): string => {
    const notes = now.notes[square] ?? [];
    const words = [
      nameOf(shape, square),
      now.givens[square] !== undefined && "given",
      notes.length > 0 && `in pencil ${notes.join(" ")}`,
    ];
    return words.filter(Boolean).join(", ");
  };
  const control = (square: number, handle: Handle): JSX.Element => (
    <input
      class={now.givens[square] === undefined ? "entry" : "given"}
      style={{ "--digits": textOn(square).length }}
      inputMode="none"
      autocomplete="off"
      aria-label={label(square)}
      aria-invalid={wrong.includes(square) || now.clashes.includes(square)}
      readOnly={now.givens[square] !== undefined || !isReady || tool === "lines"}
      value={textOn(square)}
      onInput={(event) => type(square, event)}
      onFocusIn={() => onSelect(square)}
      onFocusOut={digits.end}
      onClick={() => (tool === "lines" ? onPick(square) : onSelect(square))}
      {...handle}
    />
  );
  const onKey = (key: string, square: number): boolean => {
    if (["Enter", " "].includes(key)) {
      if (tool === "lines") onPick(square);
      else digits.end();
      return true;
    }
    const erases = ["Backspace", "Delete"].includes(key) && tool !== "lines";
    if (erases && !digits.cancel()) onErase(square);
    return erases;
  };
  const grid = (
    <Grid
      shape={shape}
      label="Puzzle. Arrows move; type a number."
      first={0}
      control={control}
      onKey={onKey}
    />
  );
  const notesOn = (square: number, notes: number[]): JSX.Element[] => {
    const [x, y] = centre(shape, square);
    const heights = notes.length > 4 ? [-0.3, 0, 0.3] : [-0.25, 0.25];
    return notes
      .slice(0, MOST_NOTES)
      .map((number, place) => (
        <Label
          text={`${number}`}
          size={number > 99 ? 0.23 : 0.3}
          x={x + (place % 2 ? 0.24 : -0.24)}
          y={y + (heights[Math.floor(place / 2)] ?? 0)}
        />
      ));
  };
  return (
    <Board
      shape={shape}
      grid={grid}
      follows={trial?.placed.at(-1)?.[0] ?? hint?.square ?? wrong[0] ?? selected}
    >
      <g class="aids">
        <Lines of={now.trail} kind="joined" />
        <Lines of={now.lines} kind="pencil" />
        {hint && <Lines of={hint.pencilled} kind="closing" />}
        {trial && <Lines of={trial.pencilled} kind="tried" />}
        {now.notes.map((notes, square) =>
          numberOn(square) === undefined ? (
            notes.length > 0 && <g class="notes">{notesOn(square, notes)}</g>
          ) : (
            <Mark shape={shape} at={square} kind="plate" />
          ),
        )}
        {selected !== undefined && tool !== "lines" && (
          <Mark shape={shape} at={selected} kind="selected" />
        )}
        {[hint?.square, picked].map(
          (square) => square !== undefined && <Mark shape={shape} at={square} kind="hint" />,
        )}
        {trial?.placed.map(([square, number], index) => (
          <Mark
            shape={shape}
            at={square}
            kind={index === 0 ? "supposed" : "tried"}
            text={`${number}`}
          />
        ))}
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
