// Play: a walk made by hand.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Advice, type Game, position } from "../../../generated/engine";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, EDGES, type Options, pieces, sizes, Tick } from "../../parts/fields";
import { focusSquare } from "../../parts/Grid";
import { isInField, usePageEvent } from "../../parts/usePageEvent";
import { defineScreen, type Props } from "../../screen";
import { grouped, items } from "../../words";
import { checkingAddress } from "../check";
import { Counsel } from "./Counsel";
import { KEYS, PlayBoard } from "./PlayBoard";

type Fields = Game & { numbers: string };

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

function Play({ fields, update, visit }: Props<Fields>): JSX.Element {
  const now = useMemo(() => position(fields), [fields]);
  const { board: shape, path } = now;
  const name = (square: number): string => nameOf(shape, square);
  const [moves, undone] = [path.map(name), items(fields.undone)];
  const work = useWork();
  const [advice, setAdvice] = useState<Advice & { showsMove: boolean }>();
  const [remark, setRemark] = useState("");
  const [isDigging, setDigging] = useState(false);

  const ask = (purpose: "hint" | "outlook" | "finish"): void => {
    setDigging(false);
    setRemark("");
    work.start("Searching for a tour", async (call) => {
      const answer = await call("advice", fields);
      if (answer.kind === "finish" && purpose === "finish") {
        visit({ moves: [...moves, ...answer.rest.map(name)].join("-"), undone: "" });
      } else {
        setAdvice({ ...answer, showsMove: purpose === "hint" });
      }
    });
  };
  useLayoutEffect(() => {
    setAdvice(undefined);
    setRemark("");
    work.drop();
    if (now.outcome === "stuck" && path.length > 0) ask("outlook");
  }, [fields.board, fields.piece, fields.edges, fields.goal, fields.holes, fields.moves]);

  /** Undoes or redoes until so many squares are visited. */
  const keep = (squares: number): void => {
    const all = [...moves, ...undone];
    if (squares < 0 || squares > all.length) return;
    update({ moves: all.slice(0, squares).join("-"), undone: all.slice(squares).join("-") });
  };
  const restart = (change: Partial<Fields>): void => visit({ moves: "", undone: "", ...change });

  const pick = (square: number): void => {
    const [here, step] = [name(square), path.indexOf(square)];
    const isHole = shape.holes.includes(square);
    if (isDigging) {
      const holes = isHole
        ? shape.holes.filter((hole) => hole !== square)
        : [...shape.holes, square];
      const change = { holes: holes.map(name).join("-") };
      if (moves.length + undone.length > 0) restart(change);
      else update(change);
    } else if (now.choices.some(([choice]) => choice === square)) {
      if (undone[0] === here) keep(moves.length + 1);
      else update({ moves: [...moves, here].join("-"), undone: "" });
    } else if (isHole) {
      setRemark(`${here} is a hole.`);
    } else if (step < 0) {
      setRemark(`${here} is not a ${shape.piece}'s move from ${moves.at(-1) ?? ""}.`);
    } else {
      setRemark(`${here} has been visited: it is number ${step + 1}.`);
    }
  };

  usePageEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isInField(event) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    keep(moves.length + (key === "y" || event.shiftKey ? 1 : -1));
  });
  const commands: Partial<Record<string, () => void>> = {
    u: () => keep(moves.length - 1),
    r: () => keep(moves.length + 1),
    h: () => ask("hint"),
  };

  const isOver = now.outcome === "tour";
  return (
    <div class="table">
      <p class={`sentence ${now.outcome}`} role="status">
        {isDigging
          ? "Pick squares to make them holes, or to fill them in."
          : remark || now.sentence}
      </p>
      <PlayBoard
        now={now}
        advice={advice}
        showsChoices={!isDigging}
        showsNumbers={fields.numbers !== ""}
        onPick={pick}
        commands={commands}
      />
      <div class="panel">
        <label class="meter">
          {grouped(path.length)} of {grouped(now.squares)} squares
          <progress value={path.length} max={now.squares} />
        </label>
        <div class="buttons">
          <Button isOff={moves.length === 0} onClick={() => keep(moves.length - 1)}>
            Undo
          </Button>
          <Button isOff={undone.length === 0} onClick={() => keep(moves.length + 1)}>
            Redo
          </Button>
          <Button isOff={moves.length === 0} onClick={() => keep(0)}>
            Start again
          </Button>
        </div>
        <div class="buttons">
          <Button isMain isOff={isOver} onClick={() => ask("hint")}>
            Hint
          </Button>
          <Button isOff={isOver} onClick={() => ask("outlook")}>
            Can I finish?
          </Button>
          <Button isOff={isOver} onClick={() => ask("finish")}>
            Finish it for me
          </Button>
        </div>
        <WorkStatus work={work} />
        <div class="live" aria-live="polite">
          {advice && (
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
        <p class="keys faint">{KEYS}</p>
        <Tick
          label="Show accessibility: each square's free exits"
          isOn={fields.numbers !== ""}
          onChange={(isOn) => update({ numbers: isOn ? "yes" : "" })}
        />
        <div class="settings">
          <Choice
            label="Board"
            value={fields.board}
            options={sizes("3x4", "5", "6", "7", "8", "10", "12")}
            example="5x6"
            onChange={(board) => restart({ board, holes: "" })}
          />
          <Choice
            label="Piece"
            value={fields.piece}
            options={pieces()}
            example="2,5"
            onChange={(piece) => restart({ piece })}
          />
          <Choice
            label="Edges"
            value={fields.edges}
            options={EDGES}
            onChange={(edges) => restart({ edges })}
          />
          <Choice
            label="Goal"
            value={fields.goal}
            options={GOALS}
            onChange={(goal) => visit({ goal })}
          />
        </div>
        <div class="buttons">
          <Button isPressed={isDigging} onClick={() => setDigging(!isDigging)}>
            Edit holes
          </Button>
          <Button isOff={shape.holes.length === 0} onClick={() => restart({ holes: "" })}>
            Fill all holes
          </Button>
        </div>
      </div>
    </div>
  );
}
