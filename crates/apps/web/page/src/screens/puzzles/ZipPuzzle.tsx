// Zip: one line through every square, past the numbers in order.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawing, type Hint, type ZipSolution } from "../../../generated/engine";
import { freshSeed, printPage } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { focusSquare } from "../../parts/Grid";
import { Layout } from "../../parts/Layout";
import { Undoable } from "../../parts/Undoable";
import { useUndo } from "../../parts/useUndo";
import { capitalised, counted } from "../../words";
import { BLANK, type Fields, type PuzzleProps, SCREEN, UNSET } from "./fields";
import { HintNotice, pagesOf } from "./HintNotice";
import { PuzzleControls } from "./PuzzleControls";
import { PuzzleSettings } from "./PuzzleSettings";
import { ZipBoard } from "./ZipBoard";

/** What was last asked for. Any change to the line ends it. */
interface Told {
  hint?: Hint;
  page?: number;
  isChecked?: boolean;
  remark?: string;
}

export function ZipPuzzle(props: PuzzleProps): JSX.Element {
  const { fields, update, visit, hasLostWork, setLostWork } = props;
  const now = useMemo(() => drawing(fields), [fields]);
  const name = (square: number): string => nameOf(now.board, square);
  const { record, undo, redo } = useUndo({ screen: SCREEN, fields, restore: update });
  const setting = useWork();
  const hinting = useWork();
  const [solution, setSolution] = useState<ZipSolution>();
  const [told, tell] = useState<Told>({});

  const setPuzzle = (): void =>
    setting.start("Setting a puzzle", async (call) =>
      update(await call("freshZip", fields, freshSeed())),
    );
  useLayoutEffect(() => {
    setSolution(undefined);
    if (fields.givens) {
      setting.start("Reading the puzzle", async (call) =>
        setSolution(await call("zipSolution", fields)),
      );
    } else {
      setPuzzle();
    }
  }, [fields.board, fields.grade, fields.givens, fields.walls]);
  useLayoutEffect(() => {
    hinting.drop();
    tell({});
    if (fields.path) setLostWork(false);
  }, [fields.path, fields.givens]);

  const pathField = (path: number[]): string => path.slice(1).map(name).join("-");
  const draw = (path: number[], goesOn = false): void =>
    record(update, { path: pathField(path), shown: "" }, goesOn);
  const discard = (change: Partial<Fields>): void => {
    record(visit, { ...change, ...BLANK });
    setLostWork(fields.path !== "" && !now.isSolved);
  };
  const fresh = (change: Partial<Fields>): void => discard({ ...change, ...UNSET });

  const firstWrong = now.path.findIndex((square, step) => square !== solution?.path[step]);
  const askHint = (): void => {
    // Nothing can be deduced from a wrong line.
    tell({ isChecked: firstWrong >= 0 });
    if (firstWrong >= 0) return;
    hinting.start("Looking for a deduction", async (call) =>
      tell({ hint: await call("zipHint", fields) }),
    );
  };

  const { hint, page = 0, isChecked, remark } = told;
  const pages = useMemo(() => (hint ? pagesOf(hint) : []), [hint]);
  const left = counted(now.waypoints.length - now.path.length, "square");
  const lastRight = now.path[firstWrong - 1];
  function verdict(): JSX.Element | undefined {
    if (now.isSolved) {
      if (fields.shown) return <p class="notice">This is the solution.</p>;
      return (
        <p class="notice good">
          <strong>Solved!</strong> The line fills the board.
        </p>
      );
    }
    if (isChecked && lastRight !== undefined) {
      return (
        <div class="notice bad">
          <Button onClick={() => draw(now.path.slice(0, firstWrong))}>Go back there</Button>
          <p>The line goes wrong after {name(lastRight)}.</p>
        </div>
      );
    }
    if (isChecked) return <p class="notice good">Nothing is wrong so far. {left} to go.</p>;
    if (hint) {
      return (
        <HintNotice
          pages={pages}
          shown={page}
          heading={`Why ${name(hint.square)} is next`}
          action={`Go to ${name(hint.square)}`}
          nameOf={name}
          onTurn={(page) => tell({ hint, page })}
          onWrite={() => {
            draw([...now.path, hint.square]);
            focusSquare(hint.square);
          }}
        />
      );
    }
    if (fields.path && now.onward.length === 0) {
      return <p class="notice">The line cannot go on, with {left} left. Drag it back.</p>;
    }
    return undefined;
  }
  const said = verdict();
  const isOver = !solution || now.isSolved;
  const showSolution = (): void =>
    record(visit, { path: pathField(solution?.path ?? []), shown: "yes" });

  const picture = (
    <ZipBoard
      now={now}
      hint={hint}
      wrong={isChecked ? now.path[firstWrong] : undefined}
      onwardOf={(path) => drawing({ ...fields, path: pathField(path) }).onward}
      onDraw={draw}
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
      {hasLostWork && !said && <Undoable words="Your work on the puzzle is gone." undo={undo} />}
      {solution && !said && (
        <p class="instructions">
          <strong>{capitalised(`${solution.grade ?? ""} Zip`.trim())}. </strong>
          {now.instructions} Drag it, or use the arrow keys.
        </p>
      )}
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
    />
  );
  const settings = (
    <PuzzleSettings
      fields={fields}
      onChange={fresh}
      onClear={fields.path ? () => discard({}) : undefined}
      onShowSolution={isOver ? undefined : showSolution}
      onPrint={solution && (() => tell({ remark: printPage() }))}
    />
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
