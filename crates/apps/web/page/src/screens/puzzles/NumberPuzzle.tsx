// A puzzle of numbers: a tour with most of its numbers rubbed out.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Hint, sheet } from "../../../generated/engine";
import { printPage } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { focusSquare } from "../../parts/Grid";
import { Layout } from "../../parts/Layout";
import { Undoable } from "../../parts/Undoable";
import { useUndo } from "../../parts/useUndo";
import { capitalised, causeOf, items } from "../../words";
import { BLANK, type Fields, type PuzzleProps, SCREEN, UNSET } from "./fields";
import { HintNotice, pagesOf } from "./HintNotice";
import { Keypad } from "./Keypad";
import { PuzzleBoard, type Tool } from "./PuzzleBoard";
import { PuzzleControls } from "./PuzzleControls";
import { NAMES, PuzzleSettings } from "./PuzzleSettings";
import { useSolution } from "./useSolution";
import { entriesField, useWriting } from "./useWriting";
import { verdictOn } from "./verdict";

const TOOLS: [tool: Tool, title: string, use: string][] = [
  [
    "notes",
    "Notes",
    "Pick a square, and numbers to pencil in there or to rub out. On a keyboard, Space parts two numbers.",
  ],
  ["lines", "Lines", "Pick two squares to pencil in the move between them, or to rub it out."],
];

export function NumberPuzzle(props: PuzzleProps): JSX.Element {
  const { fields, update, visit, hasLostWork, setLostWork } = props;
  const now = useMemo(() => sheet(fields), [fields]);
  const name = (square: number): string => nameOf(now.board, square);
  const { solution, setting, setPuzzle } = useSolution(fields, update);
  const hinting = useWork();
  const { record, undo, redo } = useUndo({ screen: SCREEN, fields, restore: update });
  const [tool, setTool] = useState<Tool>("number");
  // What was last asked for. Any change to the puzzle ends it.
  const [told, tell] = useState<{
    hint?: Hint;
    /** Of the hint, from 0. */
    page?: number;
    isChecked?: boolean;
    remark?: string;
    picked?: number;
  }>({});

  useLayoutEffect(() => {
    hinting.drop();
    tell({});
  }, [fields.entries, fields.givens]);

  const writing = useWriting({
    now,
    tool,
    change(change, goesOn) {
      record(update, change, goesOn);
      if (told.remark) tell({ hint: told.hint, page: told.page });
    },
    onRefuse: (remark) => tell({ remark }),
  });
  const pick = (square: number): void => {
    const ends = [told.picked ?? square, square].sort((one, other) => one - other).map(name);
    const line = ends.join(".");
    const lines = new Set(items(fields.lines));
    tell({
      hint: told.hint,
      page: told.page,
      picked: told.picked === undefined ? square : undefined,
    });
    if (ends[0] === ends[1]) return;
    if (!lines.delete(line)) lines.add(line);
    try {
      record(update, { lines: [...lines].join("-") });
    } catch (error) {
      tell({ remark: causeOf(error) });
    }
  };
  const written = fields.entries + fields.notes + fields.lines;
  useLayoutEffect(() => {
    if (written) setLostWork(false);
  }, [written]);
  const discard = (change: Partial<Fields>): void => {
    record(visit, { ...change, ...BLANK });
    setLostWork(written !== "" && !now.isSolved);
  };
  const fresh = (change: Partial<Fields>): void => discard({ ...change, ...UNSET });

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
  const { hint, page = 0, isChecked, picked } = told;
  const pages = useMemo(() => (hint ? pagesOf(hint) : []), [hint]);
  const remark =
    told.remark ?? (hint || isChecked ? undefined : TOOLS.find(([own]) => own === tool)?.[2]);
  const showSolution = (): void =>
    record(visit, { entries: entriesField(now, solution?.numbers ?? []), shown: "yes" });
  const writeHint = ({ square, number }: Hint): void => {
    record(update, { entries: entriesField(now, now.entries.with(square, number)) });
    focusSquare(square);
  };
  const hintNotice = hint && (
    <HintNotice
      heading={`Why ${hint.number} is on ${name(hint.square)}`}
      action={`Write in ${hint.number}`}
      pages={pages}
      shown={page}
      nameOf={name}
      onTurn={(page) => tell({ hint, page })}
      onWrite={() => writeHint(hint)}
    />
  );
  const said =
    verdictOn(now, {
      wrong: isChecked ? mistakes : undefined,
      hasSolution: solution !== undefined,
      isShown: fields.shown !== "",
      canUndo: undo !== undefined,
    }) ?? hintNotice;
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
      digits={writing.digits}
      trial={pages[page]?.at(-1)?.trial}
      selected={writing.selected}
      onSelect={writing.select}
      onErase={writing.erase}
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
      {hasLostWork && !written && !said && (
        <Undoable words="Your work on the puzzle is gone." undo={undo} />
      )}
      <p class="instructions" hidden={!isQuiet}>
        {solution?.grade && (
          <strong>
            {[capitalised(solution.grade), NAMES[fields.piece]].filter(Boolean).join(" ")}.{" "}
          </strong>
        )}
        {now.instructions}
      </p>
    </>
  );
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <PuzzleControls
      isOver={isOver}
      onHint={askHint}
      onCheck={() => tell({ isChecked: true })}
      onUndo={undo}
      onRedo={redo}
      onNew={() => (fields.givens ? fresh({}) : setPuzzle())}
      settingsButton={settingsButton}
    >
      {TOOLS.map(([own, title]) => (
        <Button
          isPressed={tool === own}
          onClick={() => {
            writing.digits.end();
            setTool(tool === own ? "number" : own);
            tell({ hint, page });
          }}
        >
          {title}
        </Button>
      ))}
    </PuzzleControls>
  );
  const settings = (
    <PuzzleSettings
      fields={fields}
      onChange={fresh}
      onClear={written ? () => discard({}) : undefined}
      onShowSolution={isOver ? undefined : showSolution}
      onPrint={solution && (() => tell({ remark: printPage() }))}
    />
  );
  const keypad = (
    <Keypad
      now={now}
      isReady={fields.givens !== ""}
      pressed={writing.written}
      onNumber={writing.press}
      onErase={() => writing.erase()}
    />
  );
  return (
    <Layout
      keypad={keypad}
      picture={picture}
      answer={answer}
      controls={controls}
      settings={settings}
    />
  );
}
