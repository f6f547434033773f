// One search at one step.

import type { ComponentChildren, JSX } from "preact";
import type { Chip, Frame, Stage, Standing, Table } from "../../../generated/engine";
import { Board, longestSide, nameOf } from "../../parts/Board";
import { Fitted } from "../../parts/Layout";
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
  /** Whether it shares the window with another. */
  isNarrow: boolean;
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
  isNarrow,
  onPick,
  children,
}: Props): JSX.Element {
  const shape = stage.board;
  const { path = [stage.start], trail = [], candidates = [], retreat } = frame ?? {};
  const here = path.at(-1) ?? stage.start;
  return (
    <section class="pane" aria-label={label}>
      {children}
      <Fitted isSteady kind="said" label={`${label}: its step`}>
        <p class="sentence" aria-live={isSpoken ? "polite" : "off"}>
          {frame?.sentence}
        </p>
      </Fitted>
      <Board
        shape={shape}
        description={`The ${shape.piece} is on ${nameOf(shape, here)}, its square number ${path.length}.`}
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
        <Fitted isSteady kind="workings" label={`${label}: its workings`}>
          <dl class="counts">
            {frame.counts.map(([name, count]) => (
              <div>
                <dt>{name}</dt>
                <dd>{count}</dd>
              </div>
            ))}
          </dl>
          <Workings table={frame.table} isNarrow={isNarrow} />
          <p class="key" aria-hidden="true">
            {frame.key.map((standing) => (
              <span class={`chip ${standing}`}>{MEANINGS[standing]}</span>
            ))}
          </p>
        </Fitted>
      )}
    </section>
  );
}

function Workings({ table, isNarrow }: { table: Table; isNarrow: boolean }): JSX.Element {
  const chip = ({ text, standing }: Chip): JSX.Element => (
    <span class={`chip ${standing}`}>
      {text}
      {standing !== "waiting" && <span class="unseen"> {MEANINGS[standing]}</span>}
    </span>
  );
  const { caption, rows, hasColumns } = table;
  const cells = (chips: Chip[]): JSX.Element[] =>
    hasColumns && chips.length > 0
      ? chips.map((one) => <td>{chip(one)}</td>)
      : [<td>{chips.length > 0 ? chips.map(chip) : <span class="chip faint">none</span>}</td>];
  const row = ([head, chips]: Table["rows"][0]): JSX.Element => (
    <tr>
      <th scope="row">{head}</th>
      {cells(chips)}
    </tr>
  );
  // Eight squares do not fit across a narrow place, so there they go down it.
  const turned = (): JSX.Element[] => [
    <tr>
      {rows.map(([head]) => (
        <th scope="col">{head}</th>
      ))}
    </tr>,
    ...(rows[0]?.[1] ?? []).map((_, square) => (
      <tr>{cells(rows.flatMap(([, chips]) => chips[square] ?? []))}</tr>
    )),
  ];
  return (
    <table class={hasColumns ? "chips columns" : "chips"}>
      <caption>{caption}</caption>
      <tbody>{hasColumns && isNarrow ? turned() : rows.map(row)}</tbody>
    </table>
  );
}
