// Puzzles: a tour with most of its numbers rubbed out.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Hint, type Paper, sheet, type Solution } from "../../../generated/engine";
import { freshSeed } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, pieces, sizes } from "../../parts/fields";
import { focusSquare } from "../../parts/Grid";
import { defineScreen, type Props } from "../../screen";
import { capitalised, counted } from "../../words";
import { PuzzleBoard } from "./PuzzleBoard";

const GRADES: Options = ["easy", "medium", "hard"].map((grade) => [grade, capitalised(grade)]);

export const puzzles = defineScreen<Paper>({
  name: "puzzles",
  defaults: { board: "6", piece: "knight", grade: "easy", entries: "", givens: "" },
  check(fields) {
    if (fields.entries && !fields.givens) throw new Error("It has entries, but no givens");
    sheet(fields);
  },
  View: Puzzles,
});

function Puzzles({ fields, update, visit }: Props<Paper>): JSX.Element {
  const now = useMemo(() => sheet(fields), [fields]);
  const name = (square: number): string => nameOf(now.board, square);
  const [setting, hinting] = [useWork(), useWork()];
  const [solution, setSolution] = useState<Solution>();
  const [hint, setHint] = useState<Hint>();
  const [wrong, setWrong] = useState<number[]>();

  const setPuzzle = (): void =>
    setting.start("Setting a puzzle", async (call) =>
      update({ givens: await call("givens", fields, freshSeed()) }),
    );
  useLayoutEffect(() => {
    setSolution(undefined);
    if (fields.givens) {
      setting.start("Reading the puzzle", async (call) =>
        setSolution(await call("solution", fields)),
      );
    } else {
      setPuzzle();
    }
  }, [fields.board, fields.piece, fields.grade, fields.givens]);
  useLayoutEffect(() => {
    hinting.drop();
    setHint(undefined);
    setWrong(undefined);
  }, [fields.entries, fields.givens]);

  const listed = (numbers: (number | undefined)[]): string =>
    numbers
      .flatMap((number, square) =>
        number === undefined || now.givens[square] ? [] : `${name(square)}.${number}`,
      )
      .join("-");
  const enter = (square: number, number?: number): void =>
    update({ entries: listed(now.entries.with(square, number)) });
  const fresh = (change: Partial<Paper>): void => visit({ ...change, entries: "", givens: "" });
  const mistakes = (): number[] =>
    now.entries.flatMap((number, square) =>
      number === undefined || number === solution?.numbers[square] ? [] : square,
    );
  const check = (): void => {
    setHint(undefined);
    setWrong(mistakes());
  };
  const askHint = (): void => {
    // Nothing can be deduced from a wrong number.
    if (mistakes().length > 0) {
      check();
    } else {
      setWrong(undefined);
      hinting.start("Looking for a deduction", async (call) => setHint(await call("hint", fields)));
    }
  };

  const isOver = !solution || now.isSolved;
  const empty = now.entries.filter(
    (number, square) => number === undefined && !now.givens[square],
  ).length;
  return (
    <div class="table">
      <p class="sentence instructions">
        {solution && <strong>{capitalised(solution.grade)}. </strong>}
        {now.instructions}
      </p>
      <PuzzleBoard
        now={now}
        isReady={fields.givens !== ""}
        hint={hint}
        wrong={wrong}
        onEnter={enter}
      />
      <div class="panel">
        <div class="buttons">
          <Button isMain isOff={isOver} onClick={askHint}>
            Hint
          </Button>
          <Button isOff={isOver} onClick={check}>
            Check
          </Button>
          <Button isOff={!fields.entries} onClick={() => visit({ entries: "" })}>
            Clear
          </Button>
          <Button
            isOff={isOver}
            onClick={() => visit({ entries: listed(solution?.numbers ?? []) })}
          >
            Show the solution
          </Button>
        </div>
        <WorkStatus work={setting} />
        <WorkStatus work={hinting} />
        <div class="live" aria-live="polite">
          {now.isSolved && (
            <p class="notice good">
              <strong>Solved!</strong> Every number is in its place.
            </p>
          )}
          {wrong?.length === 0 && (
            <p class="notice good">Nothing is wrong so far. {counted(empty, "square")} to go.</p>
          )}
          {wrong && wrong.length > 0 && (
            <p class="notice bad">
              <strong>{counted(wrong.length, "wrong number")},</strong> struck through:{" "}
              {wrong.map(name).join(", ")}.
            </p>
          )}
          {hint && (
            <div class="notice good">
              {hint.lines.map((line) => (
                <p>{line}</p>
              ))}
              <Button
                onClick={() => {
                  enter(hint.square, hint.number);
                  focusSquare(hint.square);
                }}
              >
                Write in {hint.number}
              </Button>
            </div>
          )}
        </div>
        {solution && now.missing.length > 0 && (
          <p>
            <span class="faint">Missing: </span>
            {now.missing.map((run, index) => (
              <>
                {index > 0 && ", "}
                <span class="whole">{[...new Set(run)].join("–")}</span>
              </>
            ))}
          </p>
        )}
        <div class="settings">
          <Choice
            label="Grade"
            value={fields.grade}
            options={GRADES}
            onChange={(grade) => fresh({ grade })}
          />
          <Choice
            label="Board"
            value={fields.board}
            options={sizes("5", "6", "7", "8", "10", "12")}
            example="5x6"
            onChange={(board) => fresh({ board })}
          />
          <Choice
            label="Piece"
            value={fields.piece}
            options={pieces()}
            example="0,1+1,2"
            onChange={(piece) => fresh({ piece })}
          />
        </div>
        <div class="buttons">
          <Button onClick={() => (fields.givens ? fresh({}) : setPuzzle())}>New puzzle</Button>
          <Button isOff={!solution} onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
    </div>
  );
}
