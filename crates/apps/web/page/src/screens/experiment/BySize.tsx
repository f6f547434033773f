// One rule's share of full tours on each board of a range.

import type { JSX } from "preact";
import type { SizeFigures } from "../../../generated/engine";
import { titleOfRule } from "../../parts/fields";
import { grouped } from "../../words";
import { Chart, type Column, roundStep } from "./Chart";

interface Props {
  sizes: SizeFigures[];
  /** Whether the last of those has had all its tours. */
  isLastWhole: boolean;
  /** Of every board, whether or not it has been reached. */
  sides: number[];
  rule: string;
  index: number;
}

export function BySize({ sizes, isLastWhole, sides, rule, index }: Props): JSX.Element {
  const isWhole = isLastWhole && sizes.length === sides.length;
  const every = roundStep(Math.max(1, sides.length / 8));
  const columns = sides.map((side, board): Column => {
    const mark = side % every === 0 ? `${side}` : undefined;
    const tours = sizes[board]?.tours;
    const figures = sizes[board]?.full[index];
    const isUnderWay = board === sizes.length - 1 && !isLastWhole;
    if (!tours || !figures || isUnderWay) {
      const reading = `${side} × ${side}: ${isUnderWay ? "only partly" : "not yet"} walked`;
      return { mark, reading, draw: () => <div class="unwalked" /> };
    }
    const full = figures[0];
    const low = 100 * figures[1];
    const high = 100 * figures[2];
    const interval = high > low ? ` (95%: ${low.toFixed(1)}–${high.toFixed(1)}%)` : "";
    return {
      mark,
      reading: `${side} × ${side}: ${grouped(full)} full of ${grouped(tours)}${interval}`,
      draw: (height) => (
        <>
          {full > 0 && <div class="bar" style={{ height: height((100 * full) / tours) }} />}
          <div class="interval" style={{ bottom: height(low), height: height(high - low) }} />
        </>
      ),
    };
  });
  return (
    <section class="histogram" style={{ "--series": `var(--series${index})` }}>
      <h3>{titleOfRule(rule)}</h3>
      <Chart
        columns={columns}
        peak={100}
        description="The share of full tours on each board."
        axis={`Full tours by side. ${isWhole ? "Pick a bar for its count." : "Hatched: no result yet."}`}
      />
    </section>
  );
}
