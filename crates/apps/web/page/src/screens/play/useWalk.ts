// The changes to a walk, each of which can be undone.

import { useState } from "preact/hooks";
import { type Game, position } from "../../../generated/engine";
import { useUndo } from "../../parts/useUndo";
import type { Props } from "../../screen";
import { counted, items } from "../../words";

export type Fields = Game & { numbers: string };
export type Change = (change: Partial<Fields>) => void;

interface Walk extends ReturnType<typeof useUndo<Fields>> {
  /** Cuts the walk to so many squares. */
  keep: (squares: number) => void;
  alter: (change: Partial<Fields>, apply?: Change) => void;
  /** What the last change took away, in words. */
  loss?: string;
  forgetLoss: () => void;
}

/** `moves` has the names of the walk's squares. */
export function useWalk(
  screen: string,
  { fields, update, visit }: Props<Fields>,
  moves: string[],
): Walk {
  const undone = items(fields.undone);
  // It is told for as long as the game is what the change has left.
  const [loss, setLoss] = useState<{ of: string; words: string }>();

  /** The walk with so many squares. The address keeps the rest, for a Redo after a reload. */
  const cutAt = (squares: number): Fields => {
    const all = [...moves, ...undone];
    return {
      ...fields,
      moves: all.slice(0, squares).join("-"),
      undone: all.slice(squares).join("-"),
    };
  };
  const { record, undo, redo } = useUndo({
    screen,
    fields,
    restore(other) {
      const cut = cutAt(items(other.moves).length);
      const isSameWalk =
        JSON.stringify({ ...other, numbers: cut.numbers, undone: cut.undone }) ===
        JSON.stringify(cut);
      update(isSameWalk ? cut : { ...other, numbers: fields.numbers });
    },
    before: moves.length > 0 ? cutAt(moves.length - 1) : undefined,
    after: undone.length > 0 ? cutAt(moves.length + 1) : undefined,
  });
  const keep = (squares: number): void => record(update, cutAt(squares));
  /** A change of the board or the piece, which may cost the end of the walk. */
  const alter = (change: Partial<Fields>, apply = visit): void => {
    const kept = salvaged(fields, change);
    record(apply, kept);
    const lost = moves.length - items(kept.moves ?? "").length;
    const part =
      lost === moves.length ? "the whole walk" : `${counted(lost, "square")} of the walk`;
    const lostHoles = kept.board !== undefined && fields.holes !== "";
    const parts = [lost > 0 && part, lostHoles && "the holes"].filter(Boolean).join(" and ");
    setLoss(
      parts ? { of: gameOf({ ...fields, ...kept }), words: `That took away ${parts}.` } : undefined,
    );
  };

  return {
    record,
    undo,
    redo,
    keep,
    alter,
    loss: loss?.of === gameOf(fields) ? loss.words : undefined,
    forgetLoss: () => setLoss(undefined),
  };
}

/** The change that keeps as much of the walk as is still legal after another change. */
function salvaged(fields: Fields, change: Partial<Fields>): Partial<Fields> {
  const moves = items(change.moves ?? fields.moves);
  const upTo = (squares: number): Partial<Fields> => ({
    ...change,
    moves: moves.slice(0, squares).join("-"),
    undone: "",
  });
  let legal = 0;
  let illegal = moves.length + 1;
  while (illegal - legal > 1) {
    const middle = Math.floor((legal + illegal) / 2);
    try {
      position({ ...fields, ...upTo(middle) });
      legal = middle;
    } catch {
      illegal = middle;
    }
  }
  return upTo(legal);
}

function gameOf({ board, piece, edges, holes, moves }: Fields): string {
  return [board, piece, edges, holes, moves].join(" ");
}
