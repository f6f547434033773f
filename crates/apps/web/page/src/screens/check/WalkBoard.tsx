// A walk that has been read, on its board.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Pasted, position, type Verdict } from "../../../generated/engine";
import { blobAddress } from "../../browser";
import { useWork } from "../../engine/useWork";
import { Board, longestSide } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Lines, Mark, Trail } from "../../parts/figures";

const LONGEST_NUMBERED = 24;

const NO_GAME = {
  board: "8",
  piece: "knight",
  edges: "none",
  goal: "any",
  holes: "",
  moves: "",
  undone: "",
};

export function WalkBoard({ verdict }: { verdict?: Verdict }): JSX.Element {
  if (!verdict) return <Board shape={position(NO_GAME).board} />;
  const { board: shape, labels, start, end } = verdict;
  const hasNumbers = longestSide(shape) <= LONGEST_NUMBERED;
  const stop = (label: string | undefined, square: number): JSX.Element | false => {
    const kind = square === start ? "start" : square === end ? "end" : "stop";
    const isDrawn = label !== undefined && (hasNumbers || kind !== "stop");
    return isDrawn && <Mark shape={shape} at={square} kind={kind} text={hasNumbers ? label : ""} />;
  };
  return (
    <Board
      shape={shape}
      description={
        verdict.isTour ? "The tour on its board" : "The walk on its board, with its fault ringed"
      }
    >
      <Lines of={verdict.rest} kind="rest" />
      <Trail of={verdict.trail} />
      <Lines of={verdict.closing} kind="closing" />
      <Lines of={verdict.wrong} kind="wrong" />
      <g>{labels.map(stop)}</g>
      <g>
        {verdict.faults.map((square) => (
          <Mark shape={shape} at={square} kind="fault" />
        ))}
      </g>
    </Board>
  );
}

/** For a board of which only a part is drawn. */
export function WholePicture({ pasted }: { pasted: Pasted }): JSX.Element {
  const work = useWork();
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    setAddress(undefined);
    work.start("Drawing the whole board", async (call) =>
      setAddress(blobAddress(await call("walkFile", pasted, "png"), "image/png")),
    );
  }, [pasted]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  return (
    <div class="whole-walk">
      <WorkStatus work={work} />
      {address !== undefined && <img src={address} alt="The whole walk" />}
    </div>
  );
}
