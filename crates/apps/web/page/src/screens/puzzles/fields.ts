// The fields of the Puzzles screen, which has puzzles of numbers and Zip.

import type { Paper, Zip } from "../../../generated/engine";
import type { Props } from "../../screen";

export interface Fields extends Paper, Zip {
  /** "zip", or nothing for a puzzle of numbers. */
  kind: string;
  /** "yes" from "Show the solution" until that is undone or cleared. */
  shown: string;
}

/** That work was discarded is told until there is work again, even on another kind of puzzle. */
export interface PuzzleProps extends Props<Fields> {
  hasLostWork: boolean;
  setLostWork: (isLost: boolean) => void;
}

export const SCREEN = "puzzles";

/** A puzzle without any of the player's work. */
export const BLANK = { entries: "", notes: "", lines: "", path: "", shown: "" };

/** A puzzle that is yet to be set. */
export const UNSET = { givens: "", walls: "" };
