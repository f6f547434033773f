// Writing on a puzzle: numbers and notes, from the keypad or a keyboard.

import { useRef, useState } from "preact/hooks";
import type { Sheet } from "../../../generated/engine";
import { nameOf } from "../../parts/Board";
import { MOST_NOTES, type Tool } from "./PuzzleBoard";
import { type Digits, useDigits } from "./useDigits";

/** The field that lists these numbers of each square, such as `a1.7-b3.8`. */
function listed(now: Sheet, numbers: (number | undefined)[][]): string {
  const items = numbers.flatMap((own, square) =>
    own.flatMap((number) =>
      number === undefined || now.givens[square] ? [] : `${nameOf(now.board, square)}.${number}`,
    ),
  );
  return items.join("-");
}

export function entriesField(now: Sheet, numbers: (number | undefined)[]): string {
  return listed(
    now,
    numbers.map((number) => [number]),
  );
}

interface Options {
  now: Sheet;
  tool: Tool;
  /** `goesOn` is whether it is one step to undo with the last change. */
  change: (change: { entries?: string; notes?: string }, goesOn?: boolean) => void;
  onRefuse: (cause: string) => void;
}

export interface Writing {
  selected?: number;
  /** The numbers that the tool has put on the selected square. */
  written: number[];
  digits: Digits;
  select: (square: number) => void;
  /** A key of the pad. It rubs out the number if that is there already. */
  press: (number: number) => void;
  erase: (square?: number) => void;
}

export function useWriting({ now, tool, change, onRefuse }: Options): Writing {
  const [chosen, setChosen] = useState<number>();
  const selected = chosen !== undefined && chosen < now.givens.length ? chosen : undefined;
  // One key may end a note and make another, before the sheet has been read again.
  const notes = useRef(now.notes);
  notes.current = now.notes;

  const enter = (square: number, number?: number, goesOn?: boolean): void =>
    change({ entries: entriesField(now, now.entries.with(square, number)) }, goesOn);
  const setNotes = (square: number, numbers: number[]): void => {
    notes.current = notes.current.with(square, numbers);
    change({ notes: listed(now, notes.current) });
  };
  const toggleNote = (square: number, number: number): void => {
    const own = notes.current[square] ?? [];
    if (now.entries[square] !== undefined) {
      onRefuse("This square has its number. Rub that out to make notes.");
    } else if (own.includes(number)) {
      setNotes(
        square,
        own.filter((other) => other !== number),
      );
    } else if (own.length >= MOST_NOTES) {
      onRefuse(`A square has room for ${MOST_NOTES} notes. Rub one out first.`);
    } else {
      setNotes(square, [...own, number]);
    }
  };
  const areNotes = tool === "notes";
  const digits = useDigits({
    last: now.givens.length,
    areSeveral: areNotes,
    onNumber: (square, number, goesOn) =>
      areNotes ? toggleNote(square, number) : enter(square, number, goesOn),
  });
  const isWritable = (square?: number): square is number => {
    digits.end();
    const isOpen = square !== undefined && now.givens[square] === undefined && tool !== "lines";
    if (!isOpen)
      onRefuse(
        tool === "lines" ? "Turn Lines off to write numbers." : "Pick an empty square first.",
      );
    return isOpen;
  };
  const written = areNotes ? now.notes[selected ?? -1] : [now.entries[selected ?? -1] ?? 0];
  return {
    selected,
    written: written ?? [],
    digits,
    select(square) {
      digits.end();
      setChosen(square);
    },
    press(number) {
      if (!isWritable(selected)) return;
      if (areNotes) toggleNote(selected, number);
      else enter(selected, now.entries[selected] === number ? undefined : number);
    },
    erase(square = selected) {
      if (!isWritable(square)) return;
      if (now.entries[square] !== undefined) enter(square, undefined);
      else setNotes(square, notes.current[square]?.slice(0, -1) ?? []);
    },
  };
}
