// One rule's lengths and totals.

import type { JSX } from "preact";
import type { Figures, RuleFigures } from "../../../generated/engine";
import { RULES } from "../../parts/fields";
import { counted, grouped } from "../../words";

interface Props {
  figures: Figures;
  rule: RuleFigures;
  index: number;
}

/** The least of 1, 2, 5, 10 and so on that is at least this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export function Histogram({ figures: { bars, tours }, rule, index }: Props): JSX.Element {
  const title = RULES.find(([name]) => name === rule.name)?.[1] ?? rule.name;
  const shares = rule.counts.map((count) => (100 * count) / tours);
  const peak = Math.max(...shares);
  const tick = roundStep(peak / 4);
  const ticks = Math.ceil(peak / tick);
  const last = bars.length - 1;
  const every = roundStep(Math.max(1, bars.length / 7));
  // The bar of the full tours has its mark, and no other comes too near it.
  const isMarked = (bar: number): boolean =>
    bar === last || (bar % every === 0 && 7 * (last - bar) > last);
  const lengths = (bar: number): string => [...new Set(bars[bar])].map(grouped).join(" to ");
  const time = rule.microsecondsPerTour;
  const interval = (which: 0 | 1): string | undefined =>
    rule.intervals && `95%: ${rule.intervals[which]}`;
  const totals: [name: string, figure: string, below: string][] = [
    ["Full tours", grouped(rule.full), interval(0) ?? `${(shares[last] ?? 0).toFixed(2)}% of all`],
    ["Mean length", rule.mean.toFixed(2), interval(1) ?? "no luck is involved"],
    ["Longest", grouped(rule.longest), `${grouped(rule.closed)} closed`],
    [
      "Time a tour",
      time < 1000 ? `${time.toFixed(2)} µs` : `${(time / 1000).toFixed(1)} ms`,
      "in this browser",
    ],
  ];
  return (
    <section class="histogram" style={{ "--series": `var(--series${index})` }}>
      <h3>{title}</h3>
      <div
        class="chart"
        role="img"
        aria-label={`Lengths of the tours. The commonest is ${lengths(shares.indexOf(peak))} moves, with ${peak.toFixed(1)}% of them.`}
      >
        {[...Array(ticks + 1).keys()].map((level) => (
          <div class="level" style={{ bottom: `${(100 * level) / ticks}%` }}>
            <span>{Number((level * tick).toFixed(1))}%</span>
          </div>
        ))}
        {rule.counts.map((count, bar) => (
          <div class="column" title={`${lengths(bar)} moves: ${counted(count, "tour")}`}>
            {count > 0 && (
              <div
                class="bar"
                style={{ height: `${(100 * (shares[bar] ?? 0)) / (ticks * tick)}%` }}
              />
            )}
            {isMarked(bar) && <span>{grouped(bars[bar]?.[0] ?? 0)}</span>}
          </div>
        ))}
      </div>
      <p class="axis">Length in moves. The last bar is the full tours.</p>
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
