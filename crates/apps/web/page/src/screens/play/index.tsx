// Play: a walk made by hand.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Advice, type Game, position } from "../../../generated/engine";
import { useWork } from "../../engine/useWork";
import { holesToggled, nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, EDGES, type Options, sizes, Tick } from "../../parts/fields";
import { focusSquare } from "../../parts/Grid";
import { Layout } from "../../parts/Layout";
import { PieceChoice } from "../../parts/PieceChoice";
import { Undoable } from "../../parts/Undoable";
import { isInField, usePageEvent } from "../../parts/usePageEvent";
import { useUndo } from "../../parts/useUndo";
import { defineScreen, type Props } from "../../screen";
import { counted, grouped, items } from "../../words";
import { checkingAddress } from "../check";
import { Counsel } from "./Counsel";
import { KEYS, PlayBoard } from "./PlayBoard";

type Fields = Game & { numbers: string };

type Purpose = "hint" | "outlook" | "finish";

const GOALS: Options = [
  ["any", "Any tour"],
  ["closed", "A closed tour"],
];

export const play = defineScreen<Fields>({
  name: "play",
  defaults: {
    board: "8",
    piece: "knight",
    edges: "none",
    goal: "any",
    numbers: "",
    holes: "",
    undone: "",
    moves: "",
  },
  check(fields) {
    if (!["", "yes"].includes(fields.numbers)) throw new Error("Numbers: expected yes, or nothing");
    position(fields);
  },
  View: Play,
});

/** The change that keeps as much of the walk as is still legal after another change. */
function salvaged(fields: Fields, change: Partial<Fields>): Partial<Fields> {
  const moves = items(change.moves ?? fields.moves);
  const upTo = (squares: number): Partial<Fields> => ({
    ...change,
    moves: moves.slice(0, squares).join("-"),
    undone: "",
  });
  let [legal, illegal] = [0, moves.length + 1];
  while (illegal - legal > 1) {
    const middle = (legal + illegal) >> 1;
    try {
      position({ ...fields, ...upTo(middle) });
      legal = middle;
    } catch {
      illegal = middle;
    }
  }
  return upTo(legal);
}

function gameOf({ board, piece, edges, holes, moves }: Fields): string {
  return [board, piece, edges, holes, moves].join(" ");
}

function Play({ fields, update, visit }: Props<Fields>): JSX.Element {
  const now = useMemo(() => position(fields), [fields]);
  const { board: shape, path } = now;
  const name = (square: number): string => nameOf(shape, square);
  const [moves, undone] = [path.map(name), items(fields.undone)];
  const work = useWork();
  const [advice, setAdvice] = useState<Advice & { showsMove: boolean }>();
  const [remark, setRemark] = useState("");
  const [isDigging, setDigging] = useState(false);
  // It is told for as long as the game is what the change has left.
  const [loss, setLoss] = useState<{ of: string; words: string }>();

  /** The walk with so many squares. The address keeps the rest, for a Redo after a reload. */
  const cutAt = (squares: number): Fields => {
    const all = [...moves, ...undone];
    return {
      ...fields,
      moves: all.slice(0, squares).join("-"),
      undone: all.slice(squares).join("-"),
    };
  };
  const { record, undo, redo } = useUndo({
    screen: play.name,
    fields,
    restore(other) {
      const cut = cutAt(items(other.moves).length);
      const isSameWalk =
        JSON.stringify({ ...other, numbers: cut.numbers, undone: cut.undone }) ===
        JSON.stringify(cut);
      update(isSameWalk ? cut : { ...other, numbers: fields.numbers });
    },
    before: moves.length > 0 ? cutAt(moves.length - 1) : undefined,
    after: undone.length > 0 ? cutAt(moves.length + 1) : undefined,
  });
  const keep = (squares: number): void => record(update, cutAt(squares));
  /** A change of the board or the piece, which may cost the end of the walk. */
  const alter = (change: Partial<Fields>, apply = visit): void => {
    const kept = salvaged(fields, change);
    record(apply, kept);
    const lost = moves.length - items(kept.moves ?? "").length;
    const part =
      lost === moves.length ? "the whole walk" : `${counted(lost, "square")} of the walk`;
    const lostHoles = kept.board !== undefined && fields.holes !== "";
    const parts = [lost > 0 && part, lostHoles && "the holes"].filter(Boolean).join(" and ");
    setLoss(
      parts ? { of: gameOf({ ...fields, ...kept }), words: `That took away ${parts}.` } : undefined,
    );
  };

  const ask = (purpose: Purpose): void => {
    setRemark("");
    work.start("Searching for a tour", async (call) => {
      const answer = await call("advice", fields);
      if (answer.kind === "finish" && purpose === "finish") {
        record(visit, { moves: [...moves, ...answer.rest.map(name)].join("-"), undone: "" });
      } else {
        setAdvice({ ...answer, showsMove: purpose === "hint" });
      }
    });
  };
  const askByHand = (purpose: Purpose): void => {
    setDigging(false);
    setLoss(undefined);
    ask(purpose);
  };
  useLayoutEffect(() => {
    setAdvice(undefined);
    setRemark("");
    work.drop();
    if (now.outcome === "stuck" && path.length > 0) ask("outlook");
  }, [fields.board, fields.piece, fields.edges, fields.goal, fields.holes, fields.moves]);

  const isOver = now.outcome === "tour";
  const pick = (square: number): void => {
    const [here, step] = [name(square), path.indexOf(square)];
    if (isDigging) {
      alter({ holes: holesToggled(shape, square) }, update);
    } else if (now.choices.some(([choice]) => choice === square)) {
      if (undone[0] === here) keep(moves.length + 1);
      else record(update, { moves: [...moves, here].join("-"), undone: "" });
    } else if (now.outcome !== "going") {
      // The verdict stays.
    } else if (shape.holes.includes(square)) {
      setRemark(`${here} is a hole.`);
    } else if (step < 0) {
      setRemark(`${here} is not ${shape.aPiece}'s move from ${moves.at(-1) ?? ""}.`);
    } else {
      setRemark(`${here} has been visited: it is number ${step + 1}.`);
    }
  };

  usePageEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isInField(event)) return;
    const commands: Partial<Record<string, () => void>> = {
      u: undo,
      r: redo,
      h: isOver ? undefined : () => askByHand("hint"),
    };
    commands[event.key.toLowerCase()]?.();
    if (event.key.startsWith("Arrow") && document.activeElement === document.body) {
      event.preventDefault();
      focusSquare(path.at(-1) ?? 0);
    }
  });

  const picture = (
    <PlayBoard
      now={now}
      advice={advice}
      showsChoices={!isDigging}
      showsNumbers={fields.numbers !== ""}
      onPick={pick}
    />
  );
  const answer = (
    <>
      <p class={`sentence ${now.outcome}`} role="status">
        {isDigging
          ? "Pick squares to make them holes, or to fill them in."
          : remark || now.sentence}
      </p>
      {loss?.of === gameOf(fields) && <Undoable words={loss.words} undo={undo} />}
      <WorkStatus work={work} />
      <div class="live" aria-live="polite">
        {advice && !isDigging && (
          <Counsel
            now={now}
            advice={advice}
            goBack={(squares) => {
              keep(squares);
              focusSquare(path[Math.max(0, squares - 1)] ?? 0);
            }}
          />
        )}
      </div>
      {isOver && (
        <p class="notice good">
          <a href={checkingAddress(now, fields)}>Describe this tour, or save it as a picture</a>
        </p>
      )}
    </>
  );
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <>
      <label class="meter">
        <span>
          {grouped(path.length)} of {grouped(now.squares)} squares
        </span>
        <progress value={path.length} max={now.squares} />
      </label>
      <div class="row">
        <Button isMain isOff={isOver} onClick={() => askByHand("hint")}>
          Hint
        </Button>
        <Button isOff={isOver} onClick={() => askByHand("outlook")}>
          Can I finish?
        </Button>
        <Button isOff={isOver} onClick={() => askByHand("finish")}>
          Finish it for me
        </Button>
      </div>
      <div class="row">
        <Button onClick={undo}>Undo</Button>
        <Button onClick={redo}>Redo</Button>
        <Button isOff={moves.length === 0} onClick={() => keep(0)}>
          Start again
        </Button>
        <Button isPressed={isDigging} onClick={() => setDigging(!isDigging)}>
          Edit holes
        </Button>
        {settingsButton}
      </div>
    </>
  );
  const settings = (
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
        <Choice
          label="Goal"
          value={fields.goal}
          options={GOALS}
          onChange={(goal) => record(visit, { goal })}
        />
      </div>
      <div class="buttons">
        <Tick
          label="Show each square's exits"
          isOn={fields.numbers !== ""}
          onChange={(isOn) => update({ numbers: isOn ? "yes" : "" })}
        />
        <Button isOff={shape.holes.length === 0} onClick={() => alter({ holes: "" })}>
          Fill all holes
        </Button>
      </div>
      <p class="keys faint">{KEYS}</p>
    </>
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
