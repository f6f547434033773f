// Check: a text from anywhere, judged.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game, Pasted, Position, Verdict } from "../../../generated/engine";
import { addressOf } from "../../address";
import { save, sleep } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, EDGES, type Options, pieces, TextField } from "../../parts/fields";
import { defineScreen, type Props } from "../../screen";
import { counted, grouped } from "../../words";
import { MOST_IN_ADDRESS, shelve, unshelve } from "./shelf";
import { Source } from "./Source";
import { WalkBoard, WholePicture } from "./WalkBoard";

/** `length` shows if a link has been cut short. A long text has a key in `shelf` instead. */
type Fields = Pasted & { length: string; shelf: string };

const AS_WRITTEN: Options[0] = ["", "As the text says"];

const NOTATIONS: Options = [
  ["", "Whichever fits"],
  ["grid", "Grid of numbers"],
  ["squares", "List of squares"],
  ["order", "List of square numbers"],
  ["directions", "Grid of directions"],
];

const FORMATS: [format: string, title: string, file: string][] = [
  ["svg", "SVG", "tour.svg"],
  ["png", "PNG", "tour.png"],
  ["pdf", "PDF", "tour.pdf"],
  ["grid", "Grid", "tour.txt"],
  ["csv", "CSV", "tour.csv"],
  ["moves", "Moves", "tour-moves.txt"],
  ["json", "JSON", "tour.json"],
  ["directions", "Directions", "tour-directions.txt"],
];

/** A longer list of walks would be slow to open, so the rest are reached by number. */
const MOST_LISTED = 200;

/** Typing goes on within so many milliseconds. */
const TYPING = 120;

export const check = defineScreen<Fields>({
  name: "check",
  defaults: {
    board: "",
    piece: "",
    edges: "",
    notation: "",
    holes: "",
    walk: "1",
    shelf: "",
    length: "",
    text: "",
  },
  check({ board, length, text }) {
    if (board.length > MOST_IN_ADDRESS)
      throw new Error(`Board: it is past the limit of ${grouped(MOST_IN_ADDRESS)} characters`);
    if (length && length !== `${text.length}`)
      throw new Error("Its text has been cut short or changed");
  },
  View: Check,
});

/** The address at which a game's tour is checked. */
export function checkingAddress({ board, path }: Position, { piece, edges }: Game): string {
  const labels = new Map(path.map((square, step) => [nameOf(board, square), `${step + 1}`]));
  const cell = (name: string): string =>
    (labels.get(name) ?? "#").padStart(`${path.length}`.length);
  const text = board.ranks
    .map((rank) => board.files.map((file) => cell(file + rank)).join(" "))
    .join("\n");
  const moves = { piece: piece === "knight" ? "" : piece, edges: edges === "none" ? "" : edges };
  return addressOf({
    screen: check,
    fields: { ...check.defaults, ...moves, length: `${text.length}`, text },
  });
}

function Check({ fields, update, visit }: Props<Fields>): JSX.Element {
  const [reading, saving] = [useWork(), useWork()];
  const [found, setFound] = useState<{ verdict: Verdict; of: Fields; pasted: Pasted }>();
  const [long, setLong] = useState("");
  useLayoutEffect(() => {
    saving.drop();
    if (fields.text.trim() + fields.shelf === "") {
      reading.drop();
      setFound(undefined);
      return;
    }
    reading.start("Reading", async (call) => {
      if (found) await sleep(TYPING);
      const pasted = { ...fields, text: fields.shelf ? await unshelve(fields.shelf) : fields.text };
      setLong(fields.shelf && pasted.text);
      setFound({ verdict: await call("verdict", pasted), of: fields, pasted });
    });
  }, [fields]);

  // The last verdict stays until the next is in, so that typing does not make the page jump.
  const shown = reading.state.kind === "busy" || found?.of === fields ? found : undefined;
  const verdict = shown?.verdict;
  const walks = useMemo(
    (): Options =>
      (verdict?.walks ?? [])
        .slice(0, MOST_LISTED)
        .map(([line, isTour], index) => [
          `${index + 1}`,
          `${index + 1}: line ${grouped(line)}, ${isTour ? "a tour" : "not a tour"}`,
        ]),
    [verdict],
  );
  const reread = (change: Partial<Fields>): void => visit({ ...change, walk: "1" });
  const withText = (text: string): Partial<Fields> =>
    text.length > MOST_IN_ADDRESS
      ? { walk: "1", shelf: shelve(text), length: "", text: "" }
      : { walk: "1", shelf: "", length: text && `${text.length}`, text };
  const [hasOptions] = useState(
    fields.board + fields.piece + fields.edges + fields.notation + fields.holes !== "",
  );
  return (
    <div class="desk">
      <Source
        text={fields.shelf ? long : fields.text}
        onEdit={(text) => update(withText(text))}
        onReplace={(text) => visit(withText(text))}
      />
      <div class="result">
        <WorkStatus work={reading} />
        <div class="live" aria-live="polite">
          {verdict && (
            <div class={verdict.isTour ? "notice good" : "notice bad"}>
              <p>
                <strong>{verdict.lines[0]}</strong>
              </p>
              {verdict.lines.length > 1 && <p>{verdict.lines.slice(1).join(" ")}</p>}
              {verdict.notes.map((note) => (
                <p class="faint">{note}</p>
              ))}
            </div>
          )}
        </div>
        {verdict && verdict.walks.length > 1 && (
          <Choice
            label={`${counted(verdict.walks.length, "walk")}, with ${counted(verdict.walks.filter(([, isTour]) => isTour).length, "tour")} among them`}
            value={fields.walk}
            options={walks}
            example={verdict.walks.length > MOST_LISTED ? `${verdict.walks.length}` : undefined}
            onChange={(walk) => {
              if (!/^[1-9]\d*$/.test(walk) || Number(walk) > verdict.walks.length)
                throw new Error(`Expected from 1 to ${verdict.walks.length}`);
              update({ walk });
            }}
          />
        )}
        <WalkBoard verdict={verdict} />
        {shown && !shown.verdict.isWhole && <WholePicture pasted={shown.pasted} />}
      </div>
      <div class="panel">
        <div class="buttons" role="group" aria-labelledby="save-as">
          <span id="save-as">Save as</span>
          {FORMATS.map(([format, title, file]) => (
            <Button
              isOff={!verdict || (format === "directions" && verdict.board.piece !== "knight")}
              onClick={() =>
                saving.start("Writing the file", async (call) =>
                  save(file, await call("walkFile", shown?.pasted ?? fields, format)),
                )
              }
            >
              {title}
            </Button>
          ))}
        </div>
        <WorkStatus work={saving} />
        <details open={hasOptions}>
          <summary>How to read it</summary>
          <div class="settings">
            <Choice
              label="Piece"
              value={fields.piece}
              options={[AS_WRITTEN, ...pieces()]}
              example="2,5"
              onChange={(piece) => reread({ piece })}
            />
            <Choice
              label="Edges"
              value={fields.edges}
              options={[AS_WRITTEN, ...EDGES]}
              onChange={(edges) => reread({ edges })}
            />
            <Choice
              label="Notation"
              value={fields.notation}
              options={NOTATIONS}
              onChange={(notation) => reread({ notation })}
            />
            <TextField
              label="Marks for holes"
              value={fields.holes}
              hint="#X"
              onChange={(holes) => reread({ holes })}
            />
            <TextField
              isTall
              label="Board: a size, or rows of . and #"
              value={fields.board}
              hint="5x6"
              onChange={(board) => reread({ board })}
            />
          </div>
        </details>
      </div>
    </div>
  );
}
