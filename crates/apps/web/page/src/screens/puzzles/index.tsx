// Puzzles: a tour with most of its numbers rubbed out.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Hint, type Paper, sheet, type Solution } from "../../../generated/engine";
import { freshSeed, printPage } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, sizes } from "../../parts/fields";
import { focusSquare } from "../../parts/Grid";
import { Layout } from "../../parts/Layout";
import { PieceChoice } from "../../parts/PieceChoice";
import { useUndo } from "../../parts/useUndo";
import { defineScreen, type Props } from "../../screen";
import { capitalised, causeOf, counted, items } from "../../words";
import { HintNotice } from "./HintNotice";
import { PuzzleBoard, type Tool } from "./PuzzleBoard";

/** `shown` is "yes" if the entries are those of "Show the solution". */
type Fields = Paper & { shown: string };

const GRADES: Options = ["easy", "medium", "hard", "expert"].map((grade) => [
  grade,
  capitalised(grade),
]);

const BLANK = { entries: "", notes: "", lines: "", shown: "" };

const TOOLS: [tool: Tool, title: string, use: string][] = [
  ["notes", "Notes", "Type a number to pencil it in, and again to rub it out."],
  ["lines", "Lines", "Pick two squares to pencil in the move between them, or to rub it out."],
];

/** More wrong squares than this are not named. */
const MOST_NAMED = 8;

export const puzzles = defineScreen<Fields>({
  name: "puzzles",
  defaults: { board: "6", piece: "knight", grade: "easy", ...BLANK, givens: "" },
  check(fields) {
    if (fields.entries && !fields.givens) throw new Error("It has entries, but no givens");
    if (!["", "yes"].includes(fields.shown)) throw new Error("Shown: expected yes, or nothing");
    sheet(fields);
  },
  View: Puzzles,
});

function Puzzles({ fields, update, visit }: Props<Fields>): JSX.Element {
  const now = useMemo(() => sheet(fields), [fields]);
  const name = (square: number): string => nameOf(now.board, square);
  const [setting, hinting] = [useWork(), useWork()];
  const { record, undo, redo } = useUndo({ screen: puzzles.name, fields, restore: update });
  const [solution, setSolution] = useState<Solution>();
  const [tool, setTool] = useState<Tool>("number");
  // What was last asked for. Any change to the puzzle ends it.
  const [told, tell] = useState<{
    hint?: Hint;
    isChecked?: boolean;
    remark?: string;
    picked?: number;
  }>({});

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
    tell({});
  }, [fields.entries, fields.givens]);

  const listed = (numbers: (number | undefined)[][]): string =>
    numbers
      .flatMap((own, square) =>
        own.flatMap((number) =>
          number === undefined || now.givens[square] ? [] : `${name(square)}.${number}`,
        ),
      )
      .join("-");
  const entriesOf = (numbers: (number | undefined)[]): string =>
    listed(numbers.map((number) => [number]));
  // The digits of a number are one step to undo.
  const typed = useRef("");
  const enter = (square: number, number?: number): void => {
    const entries = entriesOf(now.entries.with(square, number));
    const isNextDigit = number !== undefined && now.entries[square] === Math.floor(number / 10);
    record(
      update,
      { entries, shown: "" },
      isNextDigit && typed.current === `${square} ${fields.entries}`,
    );
    if (entries !== fields.entries) typed.current = `${square} ${entries}`;
  };
  const pick = (square: number): void => {
    const ends = [told.picked ?? square, square].sort((one, other) => one - other).map(name);
    const [line, lines] = [ends.join("."), new Set(items(fields.lines))];
    tell({ hint: told.hint, picked: told.picked === undefined ? square : undefined });
    if (ends[0] === ends[1]) return;
    if (!lines.delete(line)) lines.add(line);
    try {
      record(update, { lines: [...lines].join("-") });
    } catch (error) {
      tell({ remark: causeOf(error) });
    }
  };
  const fresh = (change: Partial<Fields>): void =>
    record(visit, { ...change, ...BLANK, givens: "" });

  const mistakes = now.entries.flatMap((number, square) =>
    number === undefined || number === solution?.numbers[square] ? [] : square,
  );
  const askHint = (): void => {
    // Nothing can be deduced from a wrong number.
    tell({ isChecked: mistakes.length > 0 });
    if (mistakes.length > 0) return;
    hinting.start("Looking for a deduction", async (call) =>
      tell({ hint: await call("hint", fields) }),
    );
  };

  const isOver = !solution || now.isSolved;
  const empty = now.entries.filter(
    (number, square) => number === undefined && !now.givens[square],
  ).length;
  const { hint, isChecked, picked } = told;
  const remark =
    told.remark ?? (hint || isChecked ? undefined : TOOLS.find(([own]) => own === tool)?.[2]);
  const verdict = (): JSX.Element | undefined => {
    if (now.isSolved && fields.shown)
      return <p class="notice">This is the solution. Undo takes it away again.</p>;
    if (now.isSolved) {
      return (
        <p class="notice good">
          <strong>Solved!</strong> Every number is in its place.
        </p>
      );
    }
    if (isChecked && mistakes.length > 0) {
      return (
        <p class="notice bad">
          <strong>{counted(mistakes.length, "wrong number")},</strong> struck through
          {mistakes.length <= MOST_NAMED && `: ${mistakes.map(name).join(", ")}`}.
        </p>
      );
    }
    if (isChecked)
      return <p class="notice good">Nothing is wrong so far. {counted(empty, "square")} to go.</p>;
    if (solution && empty === 0) {
      return (
        <p class="notice bad">
          <strong>Every square is filled, but that is not the solution.</strong> Check shows where.
        </p>
      );
    }
    if (!hint) return undefined;
    const write = (): void => {
      record(update, { entries: entriesOf(now.entries.with(hint.square, hint.number)) });
      // On a phone, the focus would bring up the keyboard.
      if (!matchMedia("(pointer: coarse)").matches) focusSquare(hint.square);
    };
    return (
      <HintNotice
        key={hint}
        lines={hint.lines}
        number={hint.number}
        square={name(hint.square)}
        onWrite={write}
      />
    );
  };
  const said = verdict();
  const isQuiet =
    !said &&
    remark === undefined &&
    [setting, hinting].every(({ state }) => ["idle", "busy"].includes(state.kind));

  const picture = (
    <PuzzleBoard
      now={now}
      tool={tool}
      isReady={fields.givens !== ""}
      hint={hint}
      wrong={isChecked ? mistakes : undefined}
      picked={picked}
      onEnter={enter}
      onNotes={(square, numbers) =>
        record(update, { notes: listed(now.notes.with(square, numbers)) })
      }
      onPick={pick}
    />
  );
  const answer = (
    <>
      <WorkStatus work={setting} />
      <WorkStatus work={hinting} />
      <div class="live" aria-live="polite">
        {remark !== undefined && <p class="notice">{remark}</p>}
        {said}
      </div>
      <p class="instructions" hidden={!isQuiet}>
        {solution?.grade && <strong>{capitalised(solution.grade)}. </strong>}
        {now.instructions}
      </p>
      {solution && now.missing.length > 0 && !hint && (
        <p class="missing">
          <span class="faint">Missing: </span>
          {now.missing.map((run, index) => (
            <span class="whole">
              {[...new Set(run)].join("–")}
              {index < now.missing.length - 1 && ", "}
            </span>
          ))}
        </p>
      )}
    </>
  );
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <>
      <div class="row">
        <Button isMain isOff={isOver} onClick={askHint}>
          Hint
        </Button>
        <Button isOff={isOver} onClick={() => tell({ isChecked: true })}>
          Check
        </Button>
        {TOOLS.map(([own, title]) => (
          <Button
            isPressed={tool === own}
            onClick={() => {
              setTool(tool === own ? "number" : own);
              tell({ hint });
            }}
          >
            {title}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onClick={undo}>Undo</Button>
        <Button onClick={redo}>Redo</Button>
        <Button onClick={() => (fields.givens ? fresh({}) : setPuzzle())}>New puzzle</Button>
        {settingsButton}
      </div>
    </>
  );
  const settings = (
    <>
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
        <PieceChoice value={fields.piece} onChange={(piece) => fresh({ piece })} />
      </div>
      <div class="buttons">
        <Button
          isOff={!(fields.entries + fields.notes + fields.lines)}
          onClick={() => record(visit, BLANK)}
        >
          Clear
        </Button>
        <Button
          isOff={isOver}
          onClick={() =>
            record(visit, { entries: entriesOf(solution?.numbers ?? []), shown: "yes" })
          }
        >
          Show the solution
        </Button>
        <Button isOff={!solution} onClick={() => tell({ remark: printPage() })}>
          Print
        </Button>
      </div>
    </>
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
