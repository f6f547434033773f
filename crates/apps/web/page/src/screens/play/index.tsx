// Play: a walk made by hand.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Advice, position } from "../../../generated/engine";
import { useWork } from "../../engine/useWork";
import { holesToggled, nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { focusSquare } from "../../parts/Grid";
import { Layout } from "../../parts/Layout";
import { Undoable } from "../../parts/Undoable";
import { isInField, usePageEvent } from "../../parts/usePageEvent";
import { defineScreen, type Props } from "../../screen";
import { grouped, items } from "../../words";
import { checkingAddress } from "../check";
import { Counsel } from "./Counsel";
import { PlayBoard } from "./PlayBoard";
import { PlaySettings } from "./PlaySettings";
import { type Fields, useWalk } from "./useWalk";

type Purpose = "hint" | "outlook" | "finish";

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

function Play(props: Props<Fields>): JSX.Element {
  const { fields, update, visit } = props;
  const now = useMemo(() => position(fields), [fields]);
  const { board: shape, path } = now;
  const name = (square: number): string => nameOf(shape, square);
  const moves = path.map(name);
  const undone = items(fields.undone);
  const work = useWork();
  const [advice, setAdvice] = useState<Advice & { showsMove: boolean }>();
  const [remark, setRemark] = useState("");
  const [isEditingHoles, setEditingHoles] = useState(false);

  const { record, undo, redo, keep, alter, loss, forgetLoss } = useWalk(play.name, props, moves);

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
    setEditingHoles(false);
    forgetLoss();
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
    const here = name(square);
    const step = path.indexOf(square);
    if (isEditingHoles) {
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
      showsChoices={!isEditingHoles}
      showsNumbers={fields.numbers !== ""}
      onPick={pick}
    />
  );
  const answer = (
    <>
      <p class={`sentence ${now.outcome}`} role="status">
        {isEditingHoles
          ? "Pick squares to make them holes, or to fill them in."
          : remark || now.sentence}
      </p>
      {loss && <Undoable words={loss} undo={undo} />}
      <WorkStatus work={work} />
      <div class="live" aria-live="polite">
        {advice && !isEditingHoles && (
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
        <Button isPressed={isEditingHoles} onClick={() => setEditingHoles(!isEditingHoles)}>
          Edit holes
        </Button>
        {settingsButton}
      </div>
    </>
  );
  const settings = (
    <PlaySettings
      fields={fields}
      alter={alter}
      onGoal={(goal) => record(visit, { goal })}
      update={update}
    />
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
