// The choice of board, piece and goal.

import type { JSX } from "preact";
import { Button } from "../../parts/Button";
import { Choice, EDGES, type Options, sizes, Tick } from "../../parts/fields";
import { PieceChoice } from "../../parts/PieceChoice";
import { KEYS } from "./PlayBoard";
import type { Change, Fields } from "./useWalk";

const GOALS: Options = [
  ["any", "Any tour"],
  ["closed", "A closed tour"],
];

interface Props {
  fields: Fields;
  /** For a change that may cost the end of the walk. */
  alter: Change;
  update: Change;
  onGoal: (goal: string) => void;
}

export function PlaySettings({ fields, alter, update, onGoal }: Props): JSX.Element {
  return (
    <>
      <div class="settings">
        <Choice
          label="Board"
          value={fields.board}
          options={sizes("3x4", "5", "6", "7", "8", "10", "12")}
          example="5x6"
          onChange={(board) => alter({ board, holes: "", moves: "" })}
        />
        <PieceChoice value={fields.piece} onChange={(piece) => alter({ piece })} />
        <Choice
          label="Edges"
          value={fields.edges}
          options={EDGES}
          onChange={(edges) => alter({ edges })}
        />
        <Choice label="Goal" value={fields.goal} options={GOALS} onChange={onGoal} />
      </div>
      <div class="buttons">
        <Tick
          label="Show each square's exits"
          isOn={fields.numbers !== ""}
          onChange={(isOn) => update({ numbers: isOn ? "yes" : "" })}
        />
        <Button isOff={fields.holes === ""} onClick={() => alter({ holes: "" })}>
          Fill all holes
        </Button>
      </div>
      <p class="keys faint">{KEYS}</p>
    </>
  );
}
