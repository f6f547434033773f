// The frame of a chart of percentages. Pointing at a column, or the arrows, read it out below.

import type { ComponentChildren, JSX, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";

/** The least of 1, 2, 5, 10 and so on that is at least this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export interface Column {
  /** What stands under it, if anything. */
  mark?: string;
  /** Its figures in words. */
  reading: string;
  /** `height` gives the height at which a percentage is drawn. */
  draw: (height: (percent: number) => string) => ComponentChildren;
}

interface Props {
  columns: Column[];
  /** The highest percentage. */
  peak: number;
  description: string;
  axis: string;
}

export function Chart({ columns, peak, description, axis }: Props): JSX.Element {
  const [chosen, choose] = useState<number>();
  const tick = roundStep(Math.max(peak, 0.01) / 3);
  const ticks = Math.max(1, Math.ceil(peak / tick));
  const height = (percent: number): string => `${(100 * percent) / (ticks * tick)}%`;
  const within = (column: number): number => Math.max(0, Math.min(columns.length - 1, column));
  const point = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(within(Math.floor(((clientX - left) / width) * columns.length)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    choose(within((chosen ?? -1) + by));
  };
  return (
    <>
      <div
        class="chart"
        role="img"
        aria-label={description}
        tabIndex={0}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={onKeyDown}
      >
        {[...Array(ticks + 1).keys()].map((level) => (
          <div class="level" style={{ bottom: height(level * tick) }}>
            <span>{Number((level * tick).toPrecision(3))}%</span>
          </div>
        ))}
        {columns.map(({ mark, draw }, index) => (
          <div class={index === chosen ? "column chosen" : "column"}>
            {draw(height)}
            {mark !== undefined && <span>{mark}</span>}
          </div>
        ))}
      </div>
      <p class="axis" aria-live="polite">
        {columns[chosen ?? -1]?.reading ?? axis}
      </p>
    </>
  );
}
