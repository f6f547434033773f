// The choice of puzzle, and what is seldom needed.

import type { JSX } from "preact";
import { Button } from "../../parts/Button";
import { Choice, type Options, sizes } from "../../parts/fields";
import { PieceChoice } from "../../parts/PieceChoice";
import { capitalised } from "../../words";
import type { Fields } from "./fields";

const GRADES: Options = ["easy", "medium", "hard", "expert"].map((grade) => [
  grade,
  capitalised(grade),
]);

/** What the puzzles of some pieces are known as. */
export const NAMES: Record<string, string> = { king: "Hidato", wazir: "Numbrix" };

/** Each is a piece, but for Zip. */
const PUZZLES: Options = [["knight", "Knight"], ...Object.entries(NAMES), ["zip", "Zip"]];

/** A button without its action is off. */
interface Props {
  fields: Fields;
  onChange: (change: Partial<Fields>) => void;
  onClear?: () => void;
  onShowSolution?: () => void;
  onPrint?: () => void;
}

export function PuzzleSettings({
  fields,
  onChange,
  onClear,
  onShowSolution,
  onPrint,
}: Props): JSX.Element {
  const puzzle = fields.kind || fields.piece;
  const isListed = PUZZLES.some(([known]) => known === puzzle);
  return (
    <>
      <div class="settings">
        <Choice
          label="Puzzle"
          value={puzzle}
          options={isListed ? PUZZLES : [...PUZZLES, [puzzle, "Another piece"]]}
          onChange={(chosen) =>
            onChange(
              chosen === "zip" ? { kind: "zip", piece: "knight" } : { kind: "", piece: chosen },
            )
          }
        />
        <Choice
          label="Grade"
          value={fields.grade}
          options={GRADES}
          onChange={(grade) => onChange({ grade })}
        />
        <Choice
          label="Board"
          value={fields.board}
          options={sizes("5", "6", "7", "8", "10", "12")}
          example="5x6"
          onChange={(board) => onChange({ board })}
        />
        {fields.kind !== "zip" && (
          <PieceChoice
            value={fields.piece}
            aliases={NAMES}
            onChange={(piece) => onChange({ piece })}
          />
        )}
      </div>
      <div class="buttons">
        <Button onClick={onClear}>Clear</Button>
        <Button onClick={onShowSolution}>Show the solution</Button>
        <Button onClick={onPrint}>Print</Button>
      </div>
    </>
  );
}
