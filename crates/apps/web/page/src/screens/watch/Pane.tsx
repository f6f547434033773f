// One search at one step.

import type { ComponentChildren, JSX } from "preact";
import type { Chip, Frame, Stage, Standing, Table } from "../../../generated/engine";
import { Board, longestSide, nameOf } from "../../parts/Board";
import { Lines, Mark, Piece, Walk } from "../../parts/figures";

/** On a longer side, nobody could read the numbers. */
const LONGEST_NUMBERED = 16;

const MEANINGS: Record<Standing, string> = {
  chosen: "chosen",
  tied: "tied",
  waiting: "still to try",
  failed: "failed",
};

interface Props {
  stage: Stage;
  frame?: Frame;
  label: string;
  /** Whether the eye, and the ear, can follow each step. */
  isSlow: boolean;
  isSpoken: boolean;
  onPick: (square: number) => void;
  /** The choice of search, which serves as the title. */
  children: ComponentChildren;
}

export function Pane({
  stage,
  frame,
  label,
  isSlow,
  isSpoken,
  onPick,
  children,
}: Props): JSX.Element {
  const shape = stage.board;
  const { path = [stage.start], trail = [], candidates = [], retreat } = frame ?? {};
  const here = path.at(-1) ?? stage.start;
  return (
    <section class="pane" aria-label={label}>
      {children}
      <p class="sentence" aria-live={isSpoken ? "polite" : "off"}>
        {frame?.sentence}
      </p>
      <Board
        shape={shape}
        description={`The knight is on ${nameOf(shape, here)}, its square number ${path.length}.`}
        onPick={onPick}
      >
        <Walk
          shape={shape}
          path={path}
          trail={trail}
          hasNumbers={longestSide(shape) <= LONGEST_NUMBERED}
        />
        <g>
          {retreat && <Lines of={retreat.line} kind="wrong" />}
          {candidates.map(([square, { standing, text }]) =>
            square === retreat?.from ? (
              <Mark shape={shape} at={square} kind={retreat.isPruned ? "pruned" : "retreat"} />
            ) : (
              <Mark
                shape={shape}
                at={square}
                kind={standing}
                text={standing === "failed" ? "" : text}
              />
            ),
          )}
          {retreat?.witnesses.map((square) => (
            <Mark shape={shape} at={square} kind="fault" />
          ))}
        </g>
        <Piece shape={shape} at={here} glides={isSlow} />
      </Board>
      {frame && (
        <div class="workings">
          <dl class="counts">
            {frame.counts.map(([name, count]) => (
              <div>
                <dt>{name}</dt>
                <dd>{count}</dd>
              </div>
            ))}
          </dl>
          <Workings {...frame.table} />
          <p class="key" aria-hidden="true">
            {frame.key.map((standing) => (
              <span class={`chip ${standing}`}>{MEANINGS[standing]}</span>
            ))}
          </p>
        </div>
      )}
    </section>
  );
}

function Workings({ caption, rows }: Table): JSX.Element {
  const chip = ({ text, standing }: Chip): JSX.Element => (
    <span class={`chip ${standing}`}>
      {text}
      {standing !== "waiting" && <span class="unseen"> {MEANINGS[standing]}</span>}
    </span>
  );
  return (
    <table class="chips">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([head, chips]) => (
          <tr>
            <th scope="row">{head}</th>
            <td>{chips.length > 0 ? chips.map(chip) : <span class="chip faint">none</span>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
