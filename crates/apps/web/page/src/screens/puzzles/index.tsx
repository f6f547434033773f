// Puzzles: numbers to fill in, or a line to draw.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawing, sheet } from "../../../generated/engine";
import { defineScreen, type Props } from "../../screen";
import { BLANK, type Fields, SCREEN, UNSET } from "./fields";
import { NumberPuzzle } from "./NumberPuzzle";
import { ZipPuzzle } from "./ZipPuzzle";

export const puzzles = defineScreen<Fields>({
  name: SCREEN,
  defaults: { kind: "", board: "6", piece: "knight", grade: "easy", ...BLANK, ...UNSET },
  check(fields) {
    if (fields.entries && !fields.givens) throw new Error("It has entries, but no givens");
    if (!["", "yes"].includes(fields.shown)) throw new Error("Shown: expected yes, or nothing");
    if (!["", "zip"].includes(fields.kind)) throw new Error("Kind: expected zip, or nothing");
    if (fields.kind === "zip") drawing(fields);
    else if (fields.walls || fields.path) throw new Error("Only a Zip has walls and a path");
    else sheet(fields);
  },
  View: Puzzles,
});

function Puzzles(props: Props<Fields>): JSX.Element {
  const [hasLostWork, setLostWork] = useState(false);
  const Puzzle = props.fields.kind === "zip" ? ZipPuzzle : NumberPuzzle;
  return <Puzzle {...props} hasLostWork={hasLostWork} setLostWork={setLostWork} />;
}
