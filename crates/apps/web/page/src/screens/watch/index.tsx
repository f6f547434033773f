// Watch: one search or two, step by step.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { type Show, stage } from "../../../generated/engine";
import { freshSeed } from "../../browser";
import { nameOf } from "../../parts/Board";
import { Busy, Failure } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, RULE_EXAMPLE, RULES, sizes, TextField } from "../../parts/fields";
import { defineScreen, type Props } from "../../screen";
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
  const { board, from, left, right, order, seed } = fields;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [set, projector] = useMemo(() => {
    const show = { board, from, left, right, order, seed };
    return [stage(show), new Projector(show, Number(fields.step), () => redraw(undefined))];
  }, [board, from, left, right, order, seed]);
  projector.speed = Number(fields.speed);
  useLayoutEffect(() => {
    projector.seek(projector.wanted);
    return () => projector.close();
  }, [projector]);

  const notedAt = useRef(0);
  useLayoutEffect(() => {
    const isEarly =
      projector.isPlaying && projector.speed > 5 && performance.now() < notedAt.current + NOTING;
    if (projector.isWinding || isEarly || `${projector.step}` === fields.step) return;
    notedAt.current = performance.now();
    update({ step: `${projector.step}` });
  });

  const restart = (change: Partial<Fields>): void => visit({ ...change, step: "0" });
  const pane = (side: "left" | "right", index: number, label: string): JSX.Element => (
    <Pane
      stage={set}
      frame={projector.moment?.frames[index]}
      isSlow={!projector.isWinding && (!projector.isPlaying || projector.speed <= 5)}
      isSpoken={!projector.isPlaying || projector.speed === 1}
      label={label}
      onPick={(square) => square !== set.start && restart({ from: nameOf(set.board, square) })}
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
  return (
    <>
      <div class="theatre">
        <div class={right ? "panes two" : "panes"}>
          {pane("left", 0, "Search")}
          {right && pane("right", 1, "Second search")}
        </div>
        <Transport projector={projector} onSpeed={(speed) => update({ speed: `${speed}` })}>
          {projector.isWinding && (
            <Busy
              label="Searching"
              steps={() => projector.step}
              onStop={() => projector.seek(projector.step)}
            />
          )}
          {projector.failure && <Failure cause={projector.failure} />}
        </Transport>
      </div>
      <div class="settings wide">
        <Choice
          label="Board"
          value={board}
          options={sizes("3x4", "5", "6", "7", "8", "12", "20", "50")}
          example="5x6"
          onChange={(board) => restart({ board, from: "" })}
        />
        <TextField
          label="Start (or pick a square)"
          value={from}
          hint={nameOf(set.board, 0)}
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
        <div class="buttons">
          {set.hasChance && (
            <Button onClick={() => restart({ seed: `${freshSeed()}` })}>New seed</Button>
          )}
          <Button
            isPressed={right !== ""}
            onClick={() =>
              restart({ right: right ? "" : left === "brute" ? "heuristic" : "brute" })
            }
          >
            Two side by side
          </Button>
        </div>
      </div>
      <p class="links">
        Try:{" "}
        {LESSONS.map(([address, title]) => (
          <a href={address}>{title}</a>
        ))}
      </p>
    </>
  );
}
