// The ways in which a text comes in: typed, pasted, dropped, opened, or as an example.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../parts/Button";
import { typed, VERBATIM } from "../../parts/fields";
import { isInField, usePageEvent } from "../../parts/usePageEvent";
import { grouped } from "../../words";
import { MOST_IN_ADDRESS } from "./shelf";

export const MOST_MEGABYTES = 10;

const TOUR = `a8 c7 a6 b4 a2 c1 e2 g1
h3 f4 d3 c5 e6 g7 e8 d6
e4 d2 b1 a3 c4 e5 f3 e1
g2 h4 g6 h8 f7 g5 h7 f8
d7 b8 c6 d8 b7 a5 b3 a1
c2 d4 b5 a7 c8 e7 f5 e3
f1 h2 g4 h6 g8 f6 h5 g3
h1 f2 d1 b2 a4 c3 d5 b6
`;

const SLIP = `My homework

 1 14  9 20  3
24 19  2 15 10
13  8 25  4 21
18 23  6 11 17
 7 12 16 22  5
`;

const EXAMPLES: [title: string, text: string][] = [
  ["A tour", TOUR],
  ["A slip", SLIP],
];

export function isExample(text: string): boolean {
  return EXAMPLES.some(([, example]) => example === text);
}

interface Props {
  text: string;
  onEdit: (text: string) => void;
  onReplace: (text: string) => void;
  onExample: (text: string) => void;
  /** Why a text was not taken. */
  onRefuse: (cause: string) => void;
  settingsButton: JSX.Element;
}

export function Source(props: Props): JSX.Element {
  const { text, onEdit, onReplace, onExample, onRefuse, settingsButton } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const isLong = text.length > MOST_IN_ADDRESS;
  const isTooLarge = (bytes: number): boolean => {
    const is = bytes > MOST_MEGABYTES * 1e6;
    if (is)
      onRefuse(
        `That is past the limit of ${MOST_MEGABYTES} MB. The command, tour check, takes more.`,
      );
    return is;
  };
  const replace = (other: string): void => {
    if (!isTooLarge(other.length)) onReplace(other);
  };
  /** As the box would, were the text not too long for it. Only the beginning of a long one is there. */
  const inserted = (other: string): string => {
    const { selectionStart = 0, selectionEnd = 0, value = "" } = box.current ?? {};
    if (!isLong) return text.slice(0, selectionStart) + other + text.slice(selectionEnd);
    return selectionEnd - selectionStart === value.length ? other : `${text}\n${other}`;
  };
  const open = ([file, ...others]: File[]): void => {
    if (others.length > 0) onRefuse("Give one file at a time.");
    if (!file || others.length > 0 || isTooLarge(file.size)) return;
    // Unlike file.text(), a FileReader heeds a byte-order mark.
    const reader = new FileReader();
    reader.onload = () =>
      file.size > 0 ? replace(reader.result as string) : onRefuse(`${file.name} is empty.`);
    reader.onerror = () => onRefuse(`${file.name} cannot be read. Is it a folder?`);
    reader.readAsText(file);
  };
  /** A field takes a short text in the usual way. */
  const receive = (event: Event, data: DataTransfer | null): void => {
    const other = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])];
    // A spreadsheet offers a picture of its cells beside their text.
    const isFile = files.length > 0 && (event.type === "drop" || other === "");
    const fits = event.target !== box.current || text.length + other.length <= MOST_IN_ADDRESS;
    if (!isFile && isInField(event) && fits) return;
    event.preventDefault();
    if (isFile) open(files);
    else if (other) replace(event.target === box.current ? inserted(other) : other);
  };
  usePageEvent("paste", (event) => receive(event, event.clipboardData));
  usePageEvent("drop", (event) => receive(event, event.dataTransfer));
  usePageEvent("dragover", (event) => event.preventDefault());

  return (
    <>
      <label for="text" class="faint source">
        {isLong
          ? `The start of ${grouped(text.length)} characters, read-only.`
          : "Paste a tour, or drop a file."}
      </label>
      <textarea
        id="text"
        class="source"
        ref={box}
        wrap="off"
        placeholder={"A grid of numbers, a list of squares,\nor a program's whole output."}
        readOnly={isLong}
        value={isLong ? `${text.slice(0, 2000)}…` : text}
        {...VERBATIM}
        onInput={(event) => isTooLarge(typed(event).length) || onEdit(typed(event))}
      />
      <div class="row">
        <Button onClick={() => chooser.current?.click()}>Open a file</Button>
        <Button isOff={text === ""} onClick={() => replace("")}>
          Clear
        </Button>
        {EXAMPLES.map(([title, example]) => (
          <Button onClick={() => onExample(example)}>{title}</Button>
        ))}
        {settingsButton}
        <input
          type="file"
          hidden
          ref={chooser}
          onChange={({ currentTarget: input }) => {
            open([...(input.files ?? [])]);
            input.value = "";
          }}
        />
      </div>
    </>
  );
}
