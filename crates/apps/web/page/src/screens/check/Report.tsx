// The verdict on a text: on all its walks, and on the one that is shown.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Verdict } from "../../../generated/engine";
import { Choice, type Options } from "../../parts/fields";
import { counted, grouped } from "../../words";

/** A longer list would be slow to open. After so many walks and so many more faulty ones, the rest are reached by number. */
const MOST_LISTED = 200;

interface Props {
  verdict: Verdict;
  onWalk: (walk: string) => void;
}

export function Report({ verdict, onWalk }: Props): JSX.Element {
  const { walks, walk, isTour, isWhole, lines, notes } = verdict;
  const options = useMemo((): Options => {
    let faultyListed = 0;
    return walks.flatMap(([line, isTour], index): Options => {
      const isListed = index < MOST_LISTED || (!isTour && faultyListed++ < MOST_LISTED);
      const title = `${index + 1}: line ${grouped(line)}, ${isTour ? "a tour" : "not a tour"}`;
      return isListed ? [[`${index + 1}`, title]] : [];
    });
  }, [walks]);
  const faulty = walks.filter(([, isTour]) => !isTour).length;
  const choose = (other: string): void => {
    if (!/^[1-9]\d*$/.test(other) || Number(other) > walks.length)
      throw new Error(`Expected from 1 to ${walks.length}`);
    onWalk(other);
  };
  return (
    <div class={isTour && faulty === 0 ? "notice good" : "notice bad"}>
      {walks.length > 1 && (
        <Choice
          label={
            faulty === 0
              ? `All ${grouped(walks.length)} walks are tours.`
              : `Of ${counted(walks.length, "walk")}, ${grouped(faulty)} ${faulty === 1 ? "is not a tour" : "are not tours"}.`
          }
          value={`${walk}`}
          options={options}
          example={walks.length > MOST_LISTED ? `${walks.length}` : undefined}
          onChange={choose}
        />
      )}
      <p>
        {walks.length > 1 && `Walk ${walk}: `}
        <strong>{lines[0]}</strong> {lines.slice(1).join(" ")}
      </p>
      {notes.map((note) => (
        <p class="faint">{note}</p>
      ))}
      {!isWhole && (
        <p class="faint">
          The board is the part around the fault, or else the start. The picture is the whole.
        </p>
      )}
    </div>
  );
}
