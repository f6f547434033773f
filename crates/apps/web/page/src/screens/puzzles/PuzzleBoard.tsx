import type { JSX, TargetedEvent, TargetedInputEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Hint, Sheet } from "../../../generated/engine";
import { Board, centre, Label, nameOf } from "../../parts/Board";
import { Lines, Mark } from "../../parts/figures";
import { Grid, type Handle } from "../../parts/Grid";

/** What a square takes: its number, numbers in pencil, or one end of a move in pencil. */
export type Tool = "number" | "notes" | "lines";

interface Props {
  now: Sheet;
  tool: Tool;
  isReady: boolean;
  hint?: Hint;
  wrong?: number[];
  /** The end of a move that has been picked. */
  picked?: number;
  onEnter: (square: number, number?: number) => void;
  onNotes: (square: number, numbers: number[]) => void;
  onPick: (square: number) => void;
}

/** A square has room for so many numbers in pencil, two to a line. */
const MOST_NOTES = 4;

export function PuzzleBoard(props: Props): JSX.Element {
  const { now, tool, isReady, hint, wrong = [], picked, onEnter, onNotes, onPick } = props;
  const [shape, last] = [now.board, now.givens.length];
  // A tap sets the caret anywhere, but what is typed next is meant as a new number.
  const isFresh = useRef(true);
  const numberOn = (square: number): number | undefined =>
    now.givens[square] ?? now.entries[square];

  const typeNumber = (
    square: number,
    { currentTarget, data }: TargetedInputEvent<HTMLInputElement>,
  ): void => {
    const text = ((isFresh.current && data) || currentTarget.value)
      .normalize("NFKC")
      .replace(/\D/g, "");
    if (text === "" && data) {
      currentTarget.value = `${numberOn(square) ?? ""}`;
      return;
    }
    isFresh.current = false;
    // A digit too many begins the number again.
    const isTooLong = text.length > `${last}`.length || (text.length > 2 && Number(text) > last);
    const number = Number(isTooLong ? text.slice(-1) : text) || undefined;
    currentTarget.value = `${number ?? ""}`;
    onEnter(square, number);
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
  const numberBox = (square: number, handle: Handle): JSX.Element => {
    const begin = (event: TargetedEvent<HTMLInputElement>): void => {
      isFresh.current = true;
      event.currentTarget.select();
    };
    return (
      <input
        class={now.givens[square] === undefined ? "entry" : "given"}
        style={{ "--digits": `${numberOn(square) ?? ""}`.length }}
        inputMode={tool === "lines" ? "none" : "numeric"}
        autocomplete="off"
        aria-label={label(square)}
        aria-invalid={wrong.includes(square) || now.clashes.includes(square)}
        readOnly={now.givens[square] !== undefined || !isReady || tool !== "number"}
        value={numberOn(square) ?? ""}
        onInput={(event) => typeNumber(square, event)}
        onFocusIn={begin}
        onClick={(event) => (tool === "lines" ? onPick(square) : begin(event))}
        {...handle}
      />
    );
  };
  /** Each number that is typed is put in, or rubbed out if it was there. */
  const notesBox = (square: number, handle: Handle): JSX.Element => {
    const toggle = (input: HTMLInputElement): void => {
      const notes = new Set(now.notes[square]);
      for (const number of input.value.normalize("NFKC").split(/\D+/).map(Number)) {
        if (number >= 1 && number <= last && !notes.delete(number)) notes.add(number);
      }
      input.value = "";
      onNotes(square, [...notes].slice(-MOST_NOTES));
    };
    return (
      <input
        key="notes"
        class="entry"
        style={{ "--digits": `${last}`.length }}
        inputMode="numeric"
        autocomplete="off"
        aria-label={label(square)}
        onInput={({ currentTarget: input }) => {
          if (/\D/.test(input.value.normalize("NFKC")) || 10 * Number(input.value) > last)
            toggle(input);
        }}
        onChange={(event) => toggle(event.currentTarget)}
        onKeyDown={({ key, currentTarget: input }) => {
          if (["Backspace", "Delete"].includes(key) && !input.value)
            onNotes(square, now.notes[square]?.slice(0, -1) ?? []);
        }}
        {...handle}
      />
    );
  };
  const grid = (
    <Grid
      shape={shape}
      label="Puzzle. Arrows move; type a number."
      first={0}
      control={(square, handle) =>
        (tool === "notes" && isReady && numberOn(square) === undefined ? notesBox : numberBox)(
          square,
          handle,
        )
      }
      onKey={(key, square) => {
        const picks = tool === "lines" && ["Enter", " "].includes(key);
        if (picks) onPick(square);
        return picks;
      }}
    />
  );
  const note = (square: number, number: number, place: number): JSX.Element => {
    const [x, y] = centre(shape, square);
    const [across, down] = [place % 2 ? 0.24 : -0.24, place < 2 ? -0.27 : 0.27];
    return <Label text={`${number}`} size={number > 99 ? 0.23 : 0.3} x={x + across} y={y + down} />;
  };
  return (
    <Board shape={shape} grid={grid} follows={hint?.square ?? wrong[0]}>
      <g class="aids">
        <Lines of={now.trail} kind="joined" />
        <Lines of={now.lines} kind="pencil" />
        {hint && <Lines of={hint.pencilled} kind="closing" />}
        {now.notes.map((notes, square) =>
          numberOn(square) === undefined ? (
            notes.length > 0 && (
              <g class="notes">
                {notes.slice(0, MOST_NOTES).map((number, place) => note(square, number, place))}
              </g>
            )
          ) : (
            <Mark shape={shape} at={square} kind="plate" />
          ),
        )}
        {[hint?.square, picked].map(
          (square) => square !== undefined && <Mark shape={shape} at={square} kind="hint" />,
        )}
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
