// What the player is told of a puzzle as it stands.

import type { JSX } from "preact";
import type { Sheet } from "../../../generated/engine";
import { nameOf } from "../../parts/Board";
import { counted } from "../../words";

/** More wrong squares than this are not named. */
const MOST_NAMED = 8;

interface Standing {
  /** The squares with wrong numbers, if the player has asked for a check. */
  wrong?: number[];
  hasSolution: boolean;
  /** Whether the player has asked for the solution. */
  isShown: boolean;
  canUndo: boolean;
}

export function verdictOn(
  now: Sheet,
  { wrong, hasSolution, isShown, canUndo }: Standing,
): JSX.Element | undefined {
  if (now.isSolved && isShown) {
    return (
      <p class="notice">This is the solution. {canUndo ? "Undo" : "Clear"} takes it away again.</p>
    );
  }
  if (now.isSolved) {
    return (
      <p class="notice good">
        <strong>Solved!</strong> Every number is in its place.
      </p>
    );
  }
  if (wrong && wrong.length > 0) {
    const names = wrong.map((square) => nameOf(now.board, square)).join(", ");
    return (
      <p class="notice bad">
        <strong>{counted(wrong.length, "wrong number")},</strong> struck through
        {wrong.length <= MOST_NAMED && `: ${names}`}.
      </p>
    );
  }
  const empty = now.entries.filter((number, square) => number === undefined && !now.givens[square]);
  if (wrong) {
    return (
      <p class="notice good">Nothing is wrong so far. {counted(empty.length, "square")} to go.</p>
    );
  }
  if (hasSolution && empty.length === 0) {
    return (
      <p class="notice bad">
        <strong>Every square is filled, but that is not the solution.</strong> Check shows where.
      </p>
    );
  }
  return undefined;
}
