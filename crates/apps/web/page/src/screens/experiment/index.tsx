// Experiment: many walks by each rule, counted as they come.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { facts, plan, type Trials } from "../../../generated/engine";
import { freshSeed, save } from "../../browser";
import { Failure } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, RULE_EXAMPLE, RULES, sizes, TextField } from "../../parts/fields";
import { Layout } from "../../parts/Layout";
import { defineScreen, type Props } from "../../screen";
import { grouped } from "../../words";
import { BySize } from "./BySize";
import { Histogram } from "./Histogram";
import { type Format, resultOf } from "./results";
import { Run } from "./Run";

/** `stopped` is the tours after which the run was stopped, if it was. */
type Fields = Trials & { stopped: string };

const TOURS: Options = [
  ["", "Automatic"],
  ...[64, 6400, 640_000, 6_400_000, 64_000_000].map((tours): Options[0] => [
    `${tours}`,
    grouped(tours),
  ]),
];

const BOARDS: Options = [
  ...sizes("5", "6", "8", "12", "20", "50", "100"),
  ["5..20", "All of 5 to 20"],
  ["5..40", "All of 5 to 40"],
];

export const experiment = defineScreen<Fields>({
  name: "experiment",
  defaults: { board: "8", from: "", rules: "brute heuristic", tours: "", seed: "1", stopped: "" },
  check(fields) {
    const isInRange =
      /^([1-9]\d*)?$/.test(fields.stopped) && Number(fields.stopped) <= plan(fields).tours;
    if (!isInRange) throw new Error("Stopped: expected a number within the tours");
  },
  View: Experiment,
});

function Experiment({ fields, update, visit }: Props<Fields>): JSX.Element {
  const { board, from, rules, tours, seed } = fields;
  const run = Run.of({ board, from, rules, tours, seed });
  const planned = useMemo(() => plan(run.trials), [run]);
  const { figures, walked, isRunning } = run;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [remark, setRemark] = useState<string>();
  useLayoutEffect(() => {
    run.onChange = () => redraw(undefined);
    const goal = Number(fields.stopped) || planned.tours;
    if (!run.aimsAt(goal)) run.walkTo(goal);
    setRemark(undefined);
    return () => (run.onChange = undefined);
  }, [run]);

  const restart = (change: Partial<Fields>): void => visit({ ...change, stopped: "" });
  const list = rules.trim().split(/\s+/);
  const setRules = (all: string[]): void => restart({ rules: all.join(" ") });
  const unused = [...RULES.map(([rule]) => rule), RULE_EXAMPLE].find(
    (rule) => !list.includes(rule),
  );

  // A file that is asked for during a run is saved at its end.
  const [wanted, setWanted] = useState<{ format: Format; of: Run }>();
  useLayoutEffect(() => {
    const result = resultOf(run.trials);
    if (wanted?.of !== run || run.isRunning || !result) return;
    const { tours } = result.figures;
    const name = `lengths${tours < planned.tours ? `-first-${tours}` : ""}.${wanted.format}`;
    setRemark(save(name, new TextEncoder().encode(result.files[wanted.format])));
    setWanted(undefined);
  });

  const isDone = walked === planned.tours;
  const stop = (): void => {
    // While the run of a link is being walked again, its place is kept.
    const reached = Math.max(run.stop(), Number(fields.stopped));
    update({ stopped: reached < planned.tours ? `${reached}` : "" });
  };
  const goOn = (): void => {
    setRemark(undefined);
    update({ stopped: "" });
    run.walkTo(planned.tours);
  };

  const picture = (
    <div class="histograms" data-count={list.length} role="group" aria-label="Results" tabIndex={0}>
      {figures?.rules.map((rule, index) =>
        figures.sizes ? (
          <BySize
            sizes={figures.sizes}
            isLastWhole={figures.isComplete}
            sides={planned.sides}
            rule={rule.name}
            index={index}
          />
        ) : (
          <Histogram figures={figures} rule={rule} index={index} />
        ),
      )}
    </div>
  );
  const unfairStarts = figures?.hasAllStarts ? "" : " Not every square has started a tour.";
  const news =
    remark ??
    (wanted?.of === run && isRunning
      ? "The file will be saved when the run ends, or is stopped."
      : figures && !isRunning && !isDone
        ? `This is only a part of the run.${figures.sizes ? "" : unfairStarts}`
        : undefined);
  const remarks = news === undefined ? planned.notes : [news];
  const answer = (
    <>
      {run.failure !== undefined && <Failure cause={run.failure} />}
      {remarks.length === 0 && (
        <p class="sentence">How far does the knight get before it is stuck?</p>
      )}
      <div class="live" aria-live="polite">
        {remarks.map((words) => (
          <p class="notice">{words}</p>
        ))}
      </div>
      <p class="unseen" role="status">
        {!isRunning &&
          !figures?.sizes &&
          figures?.rules.map(
            ({ name, full, mean }) =>
              `${name}: ${grouped(full)} full tours of ${grouped(walked)}, mean length ${mean.toFixed(1)}. `,
          )}
      </p>
    </>
  );
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <>
      <label class="meter">
        <span>
          {isRunning && run.caughtUp < walked && run.caughtUp > 0 && !isDone
            ? `Catching up: ${grouped(run.caughtUp)} of ${grouped(walked)} tours`
            : `${grouped(walked)} of ${grouped(planned.tours)} tours by each rule`}
        </span>
        <progress value={walked} max={planned.tours} />
      </label>
      <div class="row even">
        <Button isMain isOff={isRunning} onClick={goOn}>
          {isRunning ? "Running" : isDone ? "Run again" : "Go on"}
        </Button>
        <Button isOff={!isRunning} onClick={stop}>
          Stop
        </Button>
        <Button onClick={() => restart({ seed: `${freshSeed()}` })}>New seed</Button>
        {settingsButton}
      </div>
    </>
  );
  const settings = (
    <>
      <div class="settings">
        <Choice
          label="Board"
          value={board}
          options={BOARDS}
          example="6x9 or 5..12"
          onChange={(board) => restart({ board, from: "" })}
        />
        <Choice
          label="Tours"
          value={tours}
          options={TOURS}
          example="100,000"
          onChange={(tours) => restart({ tours })}
        />
        <TextField
          label="Start"
          value={from}
          hint="each in turn"
          onChange={(from) => restart({ from })}
        />
        <TextField label="Seed" value={seed} onChange={(seed) => restart({ seed })} />
      </div>
      <div class="buttons">
        <Button
          isOff={list.length >= facts().mostRules}
          onClick={() => setRules([...list, unused ?? ""])}
        >
          Add a rule
        </Button>
        <Button onClick={() => setWanted({ format: "csv", of: run })}>Save CSV</Button>
        <Button onClick={() => setWanted({ format: "svg", of: run })}>Save the plot</Button>
      </div>
      {list.map((rule, index) => (
        <div class="rule">
          <Choice
            label={`Rule ${index + 1}`}
            value={rule}
            options={RULES}
            example={RULE_EXAMPLE}
            onChange={(other) => setRules(list.with(index, other.replace(/\s/g, "")))}
          />
          <Button
            label={`Remove rule ${index + 1}`}
            isOff={list.length === 1}
            onClick={() => setRules(list.toSpliced(index, 1))}
          >
            ×
          </Button>
        </div>
      ))}
      <p class="faint">
        The whole run has the same counts as{" "}
        <code>
          {planned.command.split(/ (?=--)/).map((part) => (
            <span class="whole">{part} </span>
          ))}
        </code>
      </p>
    </>
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
