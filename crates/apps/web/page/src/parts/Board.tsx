// A board with its coordinates. One unit is the side of a square, and the origin is the middle of
// the top left one.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Board as Shape } from "../../generated/engine";

const HATCHING = "m-.5 0l.5-.5m.5 0l-1 1m.5 0l.5-.5";

export function centre({ files }: Shape, square: number): [x: number, y: number] {
  return [square % files.length, Math.floor(square / files.length)];
}

export function nameOf(shape: Shape, square: number): string {
  const [x, y] = centre(shape, square);
  return `${shape.files[x] ?? ""}${shape.ranks[y] ?? ""}`;
}

/** The `holes` field after a square is made a hole, or is filled if it is one. */
export function holesToggled(shape: Shape, square: number): string {
  const { holes } = shape;
  const after = holes.includes(square)
    ? holes.filter((hole) => hole !== square)
    : [...holes, square];
  return after.map((hole) => nameOf(shape, hole)).join("-");
}

export function longestSide({ files, ranks }: Shape): number {
  return Math.max(files.length, ranks.length);
}

/** Browsers lay tiny type out badly, or enlarge it, so it is set large and scaled down. */
export function Label(props: { text: string; size: number; x?: number; y?: number }): JSX.Element {
  const { text, size, x = 0, y = 0 } = props;
  return (
    <text y={36} font-size={100} transform={`translate(${x} ${y}) scale(${size / 100})`}>
      {text}
    </text>
  );
}

interface Props {
  shape: Shape;
  /** What is drawn on the squares. */
  children?: ComponentChildren;
  /** Either a Grid that lies over the squares, or words for those who cannot see them. */
  grid?: JSX.Element;
  description?: string;
  onPick?: (square: number) => void;
  /** A square that is kept in view, with those around it, if the board is too large to fit. */
  follows?: number;
}

/** Scrolls, but only if some squares on either side of this one are not in view already. */
function bringIntoView(room: HTMLElement, square: Element): void {
  const SQUARES_AROUND = 3;
  const frame = room.getBoundingClientRect();
  const box = square.getBoundingClientRect();
  const shift = (offset: number, length: number): number =>
    Math.abs(offset) + (SQUARES_AROUND + 0.5) * box.width > length / 2 ? offset : 0;
  room.scrollBy(
    shift(box.x + box.width / 2 - frame.x - room.clientWidth / 2, room.clientWidth),
    shift(box.y + box.height / 2 - frame.y - room.clientHeight / 2, room.clientHeight),
  );
}

export function Board({ shape, children, grid, description, onPick, follows }: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const square = room.current?.querySelector(`#square-${follows}`);
    const frame = room.current;
    if (!frame || !square) return undefined;
    bringIntoView(frame, square);
    // The room changes when the settings close, or the phone is turned.
    const sizes = new ResizeObserver(() => bringIntoView(frame, square));
    sizes.observe(frame);
    return () => sizes.disconnect();
  }, [follows]);
  const cols = shape.files.length;
  const rows = shape.ranks.length;
  const clip = useId();
  // A grid's squares stay large enough to touch, and the board scrolls. Others shrink.
  const margin = Math.min(Math.max(0.45, 0.05 * longestSide(shape)), grid ? 0.8 : Infinity);
  const width = cols + margin + 0.1;
  const height = rows + margin + 0.1;
  const every = Math.ceil(1.1 * margin);
  const tiles = (squares: number[]): string =>
    squares.map((square) => `M${centre(shape, square).join(" ")}m-.5-.5h1v1h-1z`).join("");
  const isDark = (square: number): boolean => {
    const [x, y] = centre(shape, square);
    return ((x + y) % 2 === 0) !== shape.isCornerLight;
  };
  const coordinate = (text: string, x: number, y: number): JSX.Element => (
    <Label text={text} size={(1.24 * margin) / Math.max(2, text.length)} x={x} y={y} />
  );
  const whole = { x: -0.5, y: -0.5, width: cols, height: rows };
  const pick = (event: MouseEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const along = (offset: number, length: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / length) * count)));
    const row = along(event.clientY - box.top, box.height, rows);
    onPick?.(row * cols + along(event.clientX - box.left, box.width, cols));
  };
  const style = { "--cols": cols, "--width": width, "--height": height, "--margin": margin };
  return (
    <div class="board-room" ref={room}>
      <div class={grid ? "board touched" : "board"} style={style}>
        <svg
          viewBox={`${-0.5 - margin} -0.6 ${width} ${height}`}
          role="img"
          aria-label={description}
          aria-hidden={description === undefined}
        >
          <rect class="light" {...whole} />
          <path class="dark" d={tiles([...Array(cols * rows).keys()].filter(isDark))} />
          <path class="hole" d={tiles(shape.holes)} />
          <path
            class="hatching"
            d={shape.holes
              .map((square) => `M${centre(shape, square).join(" ")}${HATCHING}`)
              .join("")}
          />
          <rect class="frame" {...whole} />
          {shape.wrap !== "none" && <path class="seam" d={`M-.5-.5v${rows}m${cols} 0V-.5`} />}
          {["torus", "klein"].includes(shape.wrap) && (
            <path class="seam" d={`M-.5-.5h${cols}m0 ${rows}H-.5`} />
          )}
          <g class="coordinates">
            {shape.files.map(
              (file, x) => x % every === 0 && coordinate(file, x, rows - 0.5 + 0.55 * margin),
            )}
            {shape.ranks.map(
              (rank, y) =>
                (rows - 1 - y) % every === 0 && coordinate(rank, -0.5 - 0.55 * margin, y),
            )}
          </g>
          <clipPath id={clip}>
            <rect {...whole} />
          </clipPath>
          <g clip-path={`url(#${clip})`}>{children}</g>
          {onPick && <rect class="picker" {...whole} onClick={pick} />}
        </svg>
        {grid}
      </div>
    </div>
  );
}
