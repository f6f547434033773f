// Watch: one search or two, step by step.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { type Show, stage } from "../../../generated/engine";
import { freshSeed } from "../../browser";
import { holesToggled, nameOf } from "../../parts/Board";
import { Busy, Failure } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, RULE_EXAMPLE, RULES, sizes, TextField } from "../../parts/fields";
import { Layout } from "../../parts/Layout";
import { PieceChoice } from "../../parts/PieceChoice";
import { usePageEvent } from "../../parts/usePageEvent";
import { defineScreen, type Props } from "../../screen";
import { causeOf } from "../../words";
import { Pane } from "./Pane";
import { Projector } from "./Projector";
import { SPEEDS, Transport } from "./Transport";

type Fields = Show & { speed: string; step: string };

const SEARCHES: Options = [
  ...RULES,
  ["backtrack", "Backtracking"],
  ["backtrack-pruned", "Backtracking, with pruning"],
  ["backtrack-warnsdorff", "Backtracking, fewest exits first"],
];

const ORDERS: Options = [
  ["anticlockwise", "Anticlockwise"],
  ["clockwise", "Clockwise"],
];

const LESSONS: [address: string, title: string][] = [
  ["#watch?left=brute&right=heuristic&speed=2", "Chance against the heuristic"],
  ["#watch?board=5&left=backtrack&speed=2", "Backtracking on 5 × 5"],
  ["#watch?board=6&left=backtrack&right=backtrack-pruned&speed=10", "With and without pruning"],
];

/** While it plays, the address is brought up to date so many milliseconds apart. */
const NOTING = 1000;

export const watch = defineScreen<Fields>({
  name: "watch",
  defaults: {
    board: "8",
    piece: "knight",
    holes: "",
    from: "",
    left: "heuristic",
    right: "",
    order: "anticlockwise",
    seed: "1",
    speed: "1",
    step: "0",
  },
  check(fields) {
    if (!/^\d{1,15}$/.test(fields.step))
      throw new Error("Step: expected a whole number of up to 15 digits");
    if (!SPEEDS.map(String).includes(fields.speed))
      throw new Error("Speed: expected 1, 2, 5, 10, 20 and so on");
    stage(fields);
  },
  View: Watch,
});

function Watch({ fields, update, visit }: Props<Fields>): JSX.Element {
  const { board, piece, holes, from, left, right, order, seed } = fields;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [set, projector] = useMemo(() => {
    const show = { board, piece, holes, from, left, right, order, seed };
    return [stage(show), new Projector(show, Number(fields.step), () => redraw(undefined))];
  }, [board, piece, holes, from, left, right, order, seed]);
  projector.speed = Number(fields.speed);
  useLayoutEffect(() => {
    projector.seek(projector.wanted);
    return () => projector.close();
  }, [projector]);

  const notedAt = useRef(0);
  const noteStep = (): void => {
    if (projector.isWinding || `${projector.step}` === fields.step) return;
    notedAt.current = performance.now();
    update({ step: `${projector.step}` });
  };
  useLayoutEffect(() => {
    const isEarly =
      projector.isPlaying && projector.speed > 5 && performance.now() < notedAt.current + NOTING;
    if (!isEarly) noteStep();
  });
  // A click may lead to another screen or search, and a hidden page may be reloaded.
  usePageEvent("click", noteStep, true);
  usePageEvent("visibilitychange", noteStep);

  const restart = (change: Partial<Fields>): void => visit({ ...change, step: "0" });
  const [isDigging, setDigging] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => setRefusal(undefined), [projector, isDigging]);
  const pick = (square: number): void => {
    try {
      if (isDigging)
        restart({ holes: holesToggled(set.board, square), from: square === set.start ? "" : from });
      else if (square !== set.start) restart({ from: nameOf(set.board, square) });
    } catch (error) {
      setRefusal(causeOf(error));
    }
  };
  const pane = (side: "left" | "right", index: number, label: string): JSX.Element => (
    <Pane
      stage={set}
      frame={projector.moment?.frames[index]}
      isSlow={!projector.isWinding && (!projector.isPlaying || projector.speed <= 5)}
      isSpoken={!projector.isPlaying || projector.speed === 1}
      label={label}
      isNarrow={right !== ""}
      onPick={pick}
    >
      <Choice
        label={label}
        value={fields[side]}
        options={SEARCHES}
        example={RULE_EXAMPLE}
        onChange={(search) => restart({ [side]: search })}
      />
    </Pane>
  );
  const picture = (
    <div class={right ? "panes two" : "panes"}>
      {pane("left", 0, "Search")}
      {right && pane("right", 1, "Second search")}
    </div>
  );
  const cause = refusal ?? projector.failure;
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <Transport
      projector={projector}
      settingsButton={settingsButton}
      onSpeed={(speed) => update({ speed: `${speed}` })}
    >
      {projector.isWinding && (
        <Busy
          label="Searching"
          steps={() => projector.step}
          onStop={() => projector.seek(projector.step)}
        />
      )}
      {cause && <Failure cause={cause} />}
    </Transport>
  );
  const settings = (
    <>
      <div class="settings">
        <Choice
          label="Board"
          value={board}
          options={sizes("3x4", "5", "6", "7", "8", "12", "20", "50")}
          example="5x6"
          onChange={(board) => restart({ board, holes: "", from: "" })}
        />
        <PieceChoice value={piece} onChange={(piece) => restart({ piece })} />
        <TextField
          label="Start (or pick one)"
          value={from}
          hint={nameOf(set.board, set.start)}
          onChange={(from) => restart({ from })}
        />
        {set.backtracks && (
          <Choice
            label="Order of trial"
            value={order}
            options={ORDERS}
            onChange={(order) => restart({ order })}
          />
        )}
        {set.hasChance && (
          <TextField label="Seed" value={seed} onChange={(seed) => restart({ seed })} />
        )}
      </div>
      <div class="buttons">
        <Button isOff={!set.hasChance} onClick={() => restart({ seed: `${freshSeed()}` })}>
          New seed
        </Button>
        <Button isPressed={isDigging} onClick={() => setDigging(!isDigging)}>
          Edit holes
        </Button>
        <Button
          isPressed={right !== ""}
          onClick={() => restart({ right: right ? "" : left === "brute" ? "heuristic" : "brute" })}
        >
          Two side by side
        </Button>
      </div>
      <p class="links">
        Try:{" "}
        {LESSONS.map(([address, title]) => (
          <a href={address}>{title}</a>
        ))}
      </p>
    </>
  );
  return <Layout picture={picture} controls={controls} settings={settings} />;
}
