// What is drawn on a Board, in the manner of the command's pictures.

import type { JSX } from "preact";
import type { Board as Shape, Stroke } from "../../generated/engine";
import { centre, Label, longestSide } from "./Board";
import { DIAMOND, KNIGHT } from "./pieces";

const SHADES = 32;

/** The colours of a trail are --ramp0 to --ramp3. */
const RAMP_SPANS = 3;

export function Lines(props: { of: Stroke[]; kind: string; colour?: string }): JSX.Element {
  const outline = props.of.map(([x, y, right, down]) => `M${x} ${y}l${right} ${down}`).join("");
  return <path class={`line ${props.kind}`} d={outline} style={{ stroke: props.colour }} />;
}

/** From dark to light. `full` is the length at which it would reach the last colour. */
export function Trail({ of, full = of.length }: { of: Stroke[]; full?: number }): JSX.Element {
  const length = Math.max(full, of.length);
  const stretch = Math.ceil(length / SHADES);
  const stretches = [];
  for (let first = 0; first < of.length; first += stretch) {
    const along = (RAMP_SPANS * first) / length;
    const span = Math.floor(along);
    const share = Math.round(100 * (along % 1));
    const colour = `color-mix(in srgb, var(--ramp${span}), var(--ramp${span + 1}) ${share}%)`;
    stretches.push(<Lines of={of.slice(first, first + stretch)} kind="trail" colour={colour} />);
  }
  return <g>{stretches}</g>;
}

/** The style sheet dresses each kind. Kinds differ in shape, and not only in colour. */
const OUTLINES = {
  stop: circle(0.25),
  start: circle(0.29),
  end: "M-.27-.27h.54v.54h-.54z",
  plate: circle(0.4),
  waypoint: circle(0.35),
  dot: circle(0.13),
  waiting: circle(0.32),
  tied: circle(0.33),
  chosen: circle(0.35),
  hint: "M0-.46L.46 0L0 .46L-.46 0Z",
  selected: "M-.46-.46h.92v.92h-.92z",
  supposed: circle(0.38),
  tried: circle(0.38),
  fault: circle(0.43),
  failed: "M-.2-.2l.4.4m0-.4l-.4.4",
  retreat: "M-.28-.28l.56.56m0-.56l-.56.56",
  pruned: `${circle(0.33)}M-.23.23l.46-.46`,
  wrong: "M-.42.42l.84-.84",
};

export type MarkKind = keyof typeof OUTLINES;

function circle(radius: number): string {
  const arc = `A${radius} ${radius} 0 0 0`;
  return `M${-radius} 0${arc} ${radius} 0${arc} ${-radius} 0`;
}

interface MarkProps {
  shape: Shape;
  at: number;
  kind: MarkKind;
  text?: string;
}

/** A mark by itself, for a key to them. */
export function Sample({ kind, text }: { kind: MarkKind; text?: string }): JSX.Element {
  return (
    <svg class="sample" viewBox="-.5 -.5 1 1" aria-hidden="true">
      <g class={`mark ${kind}`}>
        <path d={OUTLINES[kind]} />
        {text && <Label text={text} size={0.36} />}
      </g>
    </svg>
  );
}

export function Mark({ shape, at, kind, text = "" }: MarkProps): JSX.Element {
  // A step's disc is small, so that the line shows, but grows for a long number.
  const isStep = kind === "stop" || kind === "start" || kind === "end";
  const [room, scale] = isStep ? [0.62, Math.min(1.5, Math.max(1, text.length / 2.5))] : [0.86, 1];
  return (
    <g
      class={`mark ${kind}`}
      transform={`translate(${centre(shape, at).join(" ")}) scale(${scale})`}
    >
      <path d={OUTLINES[kind]} />
      {text && <Label text={text} size={room / Math.max(2.1, text.length)} />}
    </g>
  );
}

interface WalkProps {
  shape: Shape;
  path: number[];
  trail: Stroke[];
  hasNumbers?: boolean;
}

/** A walk under way, but for its piece. */
export function Walk({ shape, path, trail, hasNumbers = true }: WalkProps): JSX.Element {
  const squares = shape.files.length * shape.ranks.length - shape.holes.length;
  return (
    <g>
      <Trail of={trail} full={squares} />
      {path.slice(0, hasNumbers ? -1 : Math.min(1, path.length - 1)).map((square, step) => (
        <Mark
          shape={shape}
          at={square}
          kind={step === 0 ? "start" : "stop"}
          text={hasNumbers ? `${step + 1}` : ""}
        />
      ))}
    </g>
  );
}

export function Piece({
  shape,
  at,
  glides = true,
}: {
  shape: Shape;
  at: number;
  glides?: boolean;
}): JSX.Element {
  const [x, y] = centre(shape, at);
  // On a large board it is larger than its square, so that it can be found.
  const scale = 0.038 * Math.max(1, longestSide(shape) / 25);
  return (
    <path
      class={glides ? "piece glides" : "piece"}
      d={shape.piece === "knight" ? KNIGHT : DIAMOND}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
    />
  );
}
