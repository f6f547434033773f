// What the solver has said of the walk.

import type { JSX } from "preact";
import type { Advice, Position } from "../../../generated/engine";
import { nameOf } from "../../parts/Board";
import { Button } from "../../parts/Button";

interface Props {
  now: Position;
  advice: Advice & { showsMove: boolean };
  goBack: (squares: number) => void;
}

export function Counsel({ now: { board, path }, advice, goBack }: Props): JSX.Element {
  const name = (square?: number): string => nameOf(board, square ?? 0);
  if (advice.kind === "finish") {
    const yes =
      path.length > 0 ? "Yes: this walk can still be finished." : "Yes: this board has a tour.";
    const hint = `Try ${name(advice.rest[0])}: a full tour goes on from there.`;
    return <p class="notice good">{advice.showsMove && advice.rest.length > 0 ? hint : yes}</p>;
  }
  const { keep, reason } = advice;
  if (keep === undefined) {
    return (
      <p class="notice bad">
        <strong>This board has no such tour.</strong> {reason}
      </p>
    );
  }
  return (
    <div class="notice bad">
      <Button onClick={() => goBack(keep)}>
        {keep === 0 ? "Start elsewhere" : `Go back to ${name(path[keep - 1])}`}
      </Button>
      <strong>
        {keep === 0
          ? `No such tour starts on ${name(path[0])}.`
          : "This walk can no longer be finished."}
      </strong>{" "}
      {keep > 0 &&
        `A tour still went on from ${name(path[keep - 1])}, but none does after number ${keep + 1}, on ${name(path[keep])}. `}
      {reason}
    </div>
  );
}
