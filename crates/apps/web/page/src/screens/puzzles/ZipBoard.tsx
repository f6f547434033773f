// The board of a Zip, on which a line is dragged by finger, mouse or keys.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Drawing, Hint, Stroke } from "../../../generated/engine";
import { Board, centre, nameOf } from "../../parts/Board";
import { Lines, Mark } from "../../parts/figures";
import { focusSquare, Grid, type Handle } from "../../parts/Grid";

interface Props {
  now: Drawing;
  hint?: Hint;
  /** The first square at which the line goes wrong. */
  wrong?: number;
  /** The squares to which a line may go on. */
  onwardOf: (path: number[]) => number[];
  /** A change that `goesOn` from the last is undone together with it. */
  onDraw: (path: number[], goesOn: boolean) => void;
}

/** For each arrow, the columns right and the rows down. */
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The side between two neighbours, given the move across it. */
function wallAcross([x, y, right, down]: Stroke): Stroke {
  return [x + (right - down) / 2, y + (down - right) / 2, down, right];
}

export function ZipBoard({ now, hint, wrong, onwardOf, onDraw }: Props): JSX.Element {
  const shape = now.board;
  const cols = shape.files.length;
  // A pointer may cross several squares before the board is drawn again.
  const line = useRef(now.path);
  line.current = now.path;
  const drag = useRef<{ hasDrawn: boolean }>(undefined);

  const redraw = (path: number[]): void => {
    if (path.at(-1) === line.current.at(-1)) return;
    line.current = path;
    onDraw(path, drag.current?.hasDrawn ?? false);
    if (drag.current) drag.current.hasDrawn = true;
  };
  /** Moves the line's head towards a square in its row or column, forwards or back along the line. */
  const moveTowards = (target: number): void => {
    const path = [...line.current];
    const [x, y] = centre(shape, target);
    const [headX, headY] = centre(shape, path.at(-1) ?? target);
    if (x !== headX && y !== headY) return;
    const stride = Math.sign(x - headX) + cols * Math.sign(y - headY);
    for (let head = path.at(-1) ?? target; head !== target; head += stride) {
      if (path.at(-2) === head + stride) path.pop();
      else if (onwardOf(path).includes(head + stride)) path.push(head + stride);
      else break;
    }
    redraw(path);
  };
  /** To pick a square of the line cuts the line there. */
  const pick = (square: number): void => {
    const step = line.current.indexOf(square);
    if (step >= 0) redraw(line.current.slice(0, step + 1));
    else moveTowards(square);
  };

  const onPointerMove = (event: PointerEvent): void => {
    if (event.buttons === 0) drag.current = undefined;
    // A finger's events all go to the square on which it came down.
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (drag.current && under?.id.startsWith("square-")) {
      moveTowards(Number(under.id.replace("square-", "")));
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const head = line.current.at(-1);
    const arrow = ARROWS[event.key];
    const isBack = ["Backspace", "Delete"].includes(event.key);
    if (head === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!arrow && !isBack) return;
    event.preventDefault();
    event.stopPropagation();
    drag.current = undefined;
    moveTowards(arrow ? head + arrow[0] + cols * arrow[1] : (line.current.at(-2) ?? head));
    focusSquare(line.current.at(-1) ?? head);
  };

  const label = (square: number): string => {
    const waypoint = now.waypoints[square];
    const step = now.path.indexOf(square);
    const words = [
      nameOf(shape, square),
      waypoint !== undefined && `number ${waypoint}`,
      step >= 0 && `step ${step + 1} of the line`,
      now.onward.includes(square) && "in reach",
    ];
    return words.filter(Boolean).join(", ");
  };
  const control = (square: number, handle: Handle): JSX.Element => (
    <button
      type="button"
      class="dragged"
      aria-label={label(square)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        drag.current = { hasDrawn: false };
        pick(square);
      }}
      onPointerMove={onPointerMove}
      onPointerUp={() => (drag.current = undefined)}
      // Only a click without a pointer is left to do: that of a key, or of a screen reader.
      onClick={({ detail }) => detail === 0 && pick(square)}
      onKeyDown={onKeyDown}
      {...handle}
    />
  );
  const grid = (
    <Grid
      shape={shape}
      label="Zip. Arrows draw the line; Backspace takes a step back."
      first={now.path.at(-1) ?? 0}
      control={control}
    />
  );
  const head = now.isSolved ? undefined : now.path.at(-1);
  return (
    <Board shape={shape} grid={grid} follows={hint?.square ?? head}>
      <Lines of={now.trail} kind="zip" />
      {hint && <Lines of={hint.pencilled} kind="closing" />}
      <Lines of={now.walls.map(wallAcross)} kind="wall" />
      {now.waypoints.map(
        (number, square) =>
          number !== undefined && (
            <Mark shape={shape} at={square} kind="waypoint" text={`${number}`} />
          ),
      )}
      <g class="aids">
        {head !== undefined && <Mark shape={shape} at={head} kind="selected" />}
        {hint && <Mark shape={shape} at={hint.square} kind="hint" />}
        {wrong !== undefined && <Mark shape={shape} at={wrong} kind="fault" />}
      </g>
    </Board>
  );
}
