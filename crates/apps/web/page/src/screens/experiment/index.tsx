// Experiment: many walks by each rule, counted as they come.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { facts, type Figures, plan, type Trials } from "../../../generated/engine";
import { freshSeed, save } from "../../browser";
import { useWork } from "../../engine/useWork";
import { Failure } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, type Options, RULE_EXAMPLE, RULES, sizes, TextField } from "../../parts/fields";
import { defineScreen, type Props } from "../../screen";
import { grouped } from "../../words";
import { grow } from "./grow";
import { Histogram } from "./Histogram";

/** `stopped` is the tours after which the run was stopped, if it was. */
type Fields = Trials & { stopped: string };

const TOURS: Options = [
  ["", "Automatic"],
  ...[64, 6400, 640_000, 6_400_000, 64_000_000].map((tours): Options[0] => [
    `${tours}`,
    grouped(tours),
  ]),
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
  const trials = useMemo(
    () => ({ board, from, rules, tours, seed }),
    [board, from, rules, tours, seed],
  );
  const planned = useMemo(() => plan(trials), [trials]);
  const work = useWork();
  const [figures, setFigures] = useState<Figures>();
  const isRunning = work.state.kind === "busy" && work.state.label === "Walking";
  const walked = figures?.tours ?? 0;
  const wantsStop = useRef(false);

  const run = (first: number, last: number): void => {
    wantsStop.current = false;
    work.start("Walking", async (call) => {
      const reached = await grow(
        (tours) => call("figures", trials, tours),
        [first, last],
        setFigures,
        () => wantsStop.current,
      );
      update({ stopped: reached < planned.tours ? `${reached}` : "" });
    });
  };
  useLayoutEffect(() => {
    setFigures(undefined);
    run(0, Number(fields.stopped) || planned.tours);
  }, [trials]);

  const restart = (change: Partial<Fields>): void => visit({ ...change, stopped: "" });
  const list = rules.trim().split(/\s+/);
  const setRules = (all: string[]): void => restart({ rules: all.join(" ") });
  const unused = [...RULES.map(([rule]) => rule), RULE_EXAMPLE].find(
    (rule) => !list.includes(rule),
  );
  const saveAs = (format: string): void =>
    work.start("Saving", async (call) =>
      save(`lengths.${format}`, await call("resultsFile", trials, walked, format)),
    );

  const isDone = walked === planned.tours;
  const toggle = (): void => {
    if (isRunning) {
      wantsStop.current = true;
    } else {
      update({ stopped: "" });
      run(isDone ? 0 : walked, planned.tours);
    }
  };
  return (
    <div class="laboratory">
      <p class="sentence">How far does the knight get before it is stuck?</p>
      <div class="controls">
        <div class="buttons">
          <Button isMain onClick={toggle}>
            {isRunning ? "Stop" : isDone ? "Run again" : "Go on"}
          </Button>
          <Button onClick={() => restart({ seed: `${freshSeed()}` })}>New seed</Button>
        </div>
        <label class="meter">
          {grouped(walked)} of {grouped(planned.tours)} tours by each rule
          <progress value={walked} max={planned.tours} />
        </label>
        <p class="unseen" role="status">
          {!isRunning &&
            figures?.rules.map(
              ({ name, full, mean }) =>
                `${name}: ${grouped(full)} full tours of ${grouped(walked)}, mean length ${mean.toFixed(1)}. `,
            )}
        </p>
      </div>
      <div class="histograms">
        {work.state.kind === "failed" && <Failure cause={work.state.cause} />}
        {figures?.rules.map((rule, index) => (
          <Histogram figures={figures} rule={rule} index={index} />
        ))}
      </div>
      <div class="panel">
        <div class="rules">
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
          <div class="buttons">
            <Button
              isOff={list.length >= facts().mostRules}
              onClick={() => setRules([...list, unused ?? ""])}
            >
              Add a rule
            </Button>
          </div>
        </div>
        <div class="settings">
          <Choice
            label="Board"
            value={board}
            options={sizes("5", "6", "8", "12", "20", "50", "100")}
            example="6x9"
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
          <Button isOff={isRunning || !figures} onClick={() => saveAs("csv")}>
            Save CSV
          </Button>
          <Button isOff={isRunning || !figures} onClick={() => saveAs("svg")}>
            Save the plot
          </Button>
        </div>
        <p class="faint">
          The whole run has the same counts as{" "}
          <code>
            {planned.command.split(/ (?=--)/).map((part) => (
              <span class="whole">{part} </span>
            ))}
          </code>
        </p>
      </div>
    </div>
  );
}
