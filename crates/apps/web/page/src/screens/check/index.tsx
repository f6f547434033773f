// Check: a text from anywhere, judged.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, Pasted, Position, Verdict } from "../../../generated/engine";
import { addressOf } from "../../address";
import { save, sleep } from "../../browser";
import { useWork } from "../../engine/useWork";
import { nameOf } from "../../parts/Board";
import { Failure, WorkStatus } from "../../parts/Busy";
import { Button } from "../../parts/Button";
import { Choice, EDGES, type Options, TextField } from "../../parts/fields";
import { Layout } from "../../parts/Layout";
import { PieceChoice } from "../../parts/PieceChoice";
import { Undoable } from "../../parts/Undoable";
import { useUndo } from "../../parts/useUndo";
import { defineScreen, type Props } from "../../screen";
import { grouped } from "../../words";
import { Report } from "./Report";
import { MOST_IN_ADDRESS, shelve, unshelve } from "./shelf";
import { isExample, Source } from "./Source";
import { WalkBoard, WholePicture } from "./WalkBoard";

/** `length` shows if a link has been cut short. A long text has a key in `shelf` instead. */
type Fields = Pasted & { length: string; shelf: string };

const NO_SETTINGS = { board: "", piece: "", edges: "", notation: "", holes: "" };

/** The `walk` of a text in which none has been chosen. */
const FIRST_FAULTY = "";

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

/** Typing goes on within so many milliseconds. */
const TYPING = 120;

export const check = defineScreen<Fields>({
  name: "check",
  defaults: {
    ...NO_SETTINGS,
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
  const reading = useWork();
  const saving = useWork();
  const [found, setFound] = useState<{ verdict: Verdict; of: Fields; pasted: Pasted }>();
  const [long, setLong] = useState("");
  const [remark, setRemark] = useState<{ words?: string; isRefusal?: boolean }>({});
  const textInForce = async (): Promise<Pasted> => ({
    ...fields,
    text: fields.shelf ? await unshelve(fields.shelf) : fields.text,
  });
  useLayoutEffect(() => {
    saving.drop();
    setRemark({});
    if (fields.text.trim() + fields.shelf === "") {
      reading.drop();
      setFound(undefined);
      return;
    }
    reading.start("Reading", async (call) => {
      if (found) await sleep(TYPING);
      const pasted = await textInForce();
      setLong(fields.shelf && pasted.text);
      setFound({ verdict: await call("verdict", pasted), of: fields, pasted });
    });
  }, [fields]);

  // While a new text is read, the old board stays, faintly. Its verdict does not.
  const fresh = found?.of === fields ? found : undefined;
  const drawn = reading.state.kind === "busy" ? found : fresh;
  const { record, undo } = useUndo({ screen: check.name, fields, restore: update });
  const isEmpty = fields.text.trim() + fields.shelf === "";
  const [replacedBy, setReplacedBy] = useState<string>();
  const reread = (change: Partial<Fields>): void => {
    record(visit, { ...change, walk: FIRST_FAULTY });
    const isOwnText = !isEmpty && !isExample(fields.text);
    const { text = fields.text, shelf = fields.shelf } = change;
    const isLost = isOwnText && text + shelf !== fields.text + fields.shelf;
    setReplacedBy(isLost ? text + shelf : undefined);
  };
  const withText = (text: string): Partial<Fields> =>
    text.length > MOST_IN_ADDRESS
      ? { shelf: shelve(text), length: "", text: "" }
      : { shelf: "", length: text && `${text.length}`, text };
  const inForce = Object.keys(NO_SETTINGS).filter((name) => fields[name as keyof Fields] !== "");

  const picture = (
    <div class={drawn === fresh ? "result" : "result stale"}>
      <WalkBoard verdict={drawn?.verdict} />
      {fresh && !fresh.verdict.isWhole && <WholePicture pasted={fresh.pasted} />}
    </div>
  );
  const answer = (
    <>
      {remark.isRefusal && <Failure cause={remark.words ?? ""} />}
      <WorkStatus work={saving} />
      <WorkStatus work={reading} />
      <div class="live" aria-live="polite">
        {remark.words !== undefined && !remark.isRefusal && <p class="notice">{remark.words}</p>}
        {fresh && <Report verdict={fresh.verdict} onWalk={(walk) => update({ walk })} />}
      </div>
      {replacedBy === fields.text + fields.shelf && (
        <Undoable words="The text that was here is gone." undo={undo} />
      )}
      {isEmpty && (
        <p class="sentence">
          Is it a tour? Paste one below, or try the examples “A tour” and “A slip”.
        </p>
      )}
      {inForce.length > 0 && <p class="faint">Set under “How to read it”: {inForce.join(", ")}.</p>}
    </>
  );
  const controls = (settingsButton: JSX.Element): JSX.Element => (
    <Source
      text={fields.shelf ? long : fields.text}
      onEdit={(text) => update({ ...withText(text), walk: isEmpty ? FIRST_FAULTY : fields.walk })}
      onReplace={(text) => reread(withText(text))}
      onExample={(text) => reread({ ...NO_SETTINGS, ...withText(text) })}
      onRefuse={(words) => setRemark({ words, isRefusal: true })}
      settingsButton={settingsButton}
    />
  );
  // A click on a format may leave a field, and so begin a new reading. The file is then of that one.
  const canSave = found !== undefined && reading.state.kind !== "failed";
  const [hadSettings] = useState(inForce.length > 0);
  const settings = (
    <>
      <div class="buttons formats" role="group" aria-labelledby="save-as">
        <span id="save-as">Save as</span>
        {FORMATS.map(([format, title, file]) => (
          <Button
            isOff={!canSave || (format === "directions" && found.verdict.board.piece !== "knight")}
            onClick={() =>
              saving.start("Writing the file", async (call) =>
                setRemark({
                  words: save(file, await call("walkFile", await textInForce(), format)),
                }),
              )
            }
          >
            {title}
          </Button>
        ))}
      </div>
      <details open={hadSettings}>
        <summary>How to read it</summary>
        <div class="settings">
          <PieceChoice
            value={fields.piece}
            others={[AS_WRITTEN]}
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
    </>
  );
  return <Layout picture={picture} answer={answer} controls={controls} settings={settings} />;
}
