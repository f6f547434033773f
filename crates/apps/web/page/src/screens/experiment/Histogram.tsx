// One rule's lengths and totals.

import type { JSX } from "preact";
import type { Figures, RuleFigures } from "../../../generated/engine";
import { titleOfRule } from "../../parts/fields";
import { counted, grouped } from "../../words";
import { Chart, type Column, roundStep } from "./Chart";

interface Props {
  figures: Figures;
  rule: RuleFigures;
  index: number;
}

export function Histogram({ figures, rule, index }: Props): JSX.Element {
  const { bars, tours, isComplete, hasAllStarts } = figures;
  const shares = rule.counts.map((count) => (100 * count) / tours);
  const peak = Math.max(...shares);
  const last = bars.length - 1;
  const every = roundStep(Math.max(1, bars.length / 7));
  // The bar of the full tours has its mark, and no other comes too near it.
  const isMarked = (bar: number): boolean =>
    bar === last || (bar % every === 0 && 7 * (last - bar) > last);
  const lengths = (bar: number): string => [...new Set(bars[bar])].map(grouped).join(" to ");
  const columns = shares.map((share, bar): Column => ({
    mark: isMarked(bar) ? grouped(bars[bar]?.[0] ?? 0) : undefined,
    reading: `${lengths(bar)} moves: ${counted(rule.counts[bar] ?? 0, "tour")}, or ${share.toFixed(2)}%`,
    draw: (height) => share > 0 && <div class="bar" style={{ height: height(share) }} />,
  }));
  const time = rule.microsecondsPerTour;
  // The squares start in turn, so the first tours of a run are no fair sample of the board.
  const interval = (which: 0 | 1): string | undefined =>
    rule.intervals && (isComplete || hasAllStarts) ? `95%: ${rule.intervals[which]}` : undefined;
  const whole = !isComplete ? "so far" : hasAllStarts ? "of all" : "of these starts";
  const totals: [name: string, figure: string, below: string][] = [
    [
      "Full tours",
      grouped(rule.full),
      interval(0) ?? `${(shares[last] ?? 0).toFixed(2)}% ${whole}`,
    ],
    [
      "Mean length",
      rule.mean.toFixed(2),
      interval(1) ?? (isComplete && hasAllStarts ? "no luck is involved" : whole),
    ],
    ["Longest", grouped(rule.longest), `${grouped(rule.closed)} closed`],
    time === undefined
      ? ["Time a tour", "–", "too short to time"]
      : [
          "Time a tour",
          time < 999 ? `${time.toPrecision(3)} µs` : `${(time / 1000).toPrecision(3)} ms`,
          "in this browser",
        ],
  ];
  return (
    <section class="histogram" style={{ "--series": `var(--series${index})` }}>
      <h3>
        {titleOfRule(rule.name)}
        {!isComplete && <span class="faint"> · so far</span>}
      </h3>
      <Chart
        columns={columns}
        peak={peak}
        description={`Lengths of the tours. The commonest is ${lengths(shares.indexOf(peak))} moves, with ${peak.toFixed(1)}% of them.`}
        axis="Length in moves. Pick a bar for its count."
      />
      <dl class="counts">
        {totals.map(([name, figure, below]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
            <dd class="faint">{below}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
