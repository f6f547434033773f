// How to play, the keys, the limits and the licences.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { facts } from "../../generated/engine";
import { unpacked } from "../browser";
import { type MarkKind, Sample } from "../parts/figures";
import { defineScreen } from "../screen";
import { grouped } from "../words";
import { MOST_IN_ADDRESS, MOST_SHELVED } from "./check/shelf";
import { MOST_MEGABYTES } from "./check/Source";

export const about = defineScreen({
  name: "about",
  defaults: {},
  check: () => undefined,
  View: About,
});

type Rows = [name: ComponentChildren, text: string][];

const SCREENS: Rows = [
  [
    "Play",
    "Visit every square just once. Pick any square to start, and then one of the dotted squares, again and again. A knight goes two squares one way and one the other. A closed tour ends a move from its start. If you are stuck, press Undo or Hint.",
  ],
  [
    "Watch",
    "See a program look for a tour, a step at a time. Choose its method above the board, and press Play.",
  ],
  ["Experiment", "Walk thousands of tours by each rule, and compare how far they get."],
  [
    "Puzzles",
    "Fill in the missing numbers, so that each is a move from the one before. Pick a square, and then its number on the keypad. With Notes on, the number is only pencilled in. With the king the puzzle is a Hidato, and with the wazir a Numbrix. In a Zip, drag one line through every square, past the numbers in order.",
  ],
  ["Check", "Paste a tour that you or your program made, and see whether it is right."],
];

const MARKS: [kind: MarkKind, number: string, meaning: string][] = [
  ["start", "1", "The first square."],
  ["dot", "", "The piece can go here next."],
  [
    "waiting",
    "3",
    "The piece can go here, and would then have 3 exits: free squares in its reach.",
  ],
  ["tied", "2", "In Watch, a square that ties for the best."],
  ["chosen", "2", "In Watch, the square that is chosen."],
  ["retreat", "", "In Watch, the search takes this move back."],
  ["hint", "", "The square that a hint speaks of."],
  [
    "fault",
    "",
    "A square that shows what is wrong: a wrong move, a number that clashes, or a square that cannot be reached.",
  ],
  ["supposed", "7", "In a puzzle's hint, a number that is only being tried."],
  ["tried", "8", "A number that would follow from that."],
];

function Facts({ title, rows }: { title: string; rows: Rows }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {rows.map(([name, text]) => (
          <div>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function About(): JSX.Element {
  const {
    version,
    longestSide,
    mostPuzzleSquares,
    mostWalkedSquares,
    mostRules,
    mostCheckedSquares,
  } = facts();
  const [licences, setLicences] = useState("");
  useEffect(() => void unpacked(PACKED_LICENCES).text().then(setLicences), []);
  const keys: Rows = [
    ["Any board", "The arrows, Home and End move among the squares."],
    [
      "Play",
      "Enter plays the square. N goes to the next legal move, U undoes, R redoes and H asks for a hint. Ctrl+Z and Ctrl+Y work too.",
    ],
    ["Watch", "Space plays and pauses. The left and right arrows step."],
    [
      "Puzzles",
      "Type a number, or delete one. Space, or a short pause, begins the next number. Ctrl+Z undoes, and Ctrl+Y redoes.",
    ],
  ];
  const limits: Rows = [
    ["Play, Watch", `${longestSide} squares a side.`],
    ["Experiment", `${grouped(mostWalkedSquares)} squares, and ${mostRules} rules.`],
    ["Puzzles", `${grouped(mostPuzzleSquares)} squares, and ${longestSide} a side.`],
    ["Check", `${MOST_MEGABYTES} MB of text, and ${grouped(mostCheckedSquares)} squares.`],
    [
      "A link",
      `A text of ${grouped(MOST_IN_ADDRESS)} characters. Longer ones cannot be shared, but this browser keeps the last ${MOST_SHELVED}, for reloading and Back.`,
    ],
  ];
  const measures: Rows = [
    ["access", "The free squares in a square's reach: its exits, or accessibility."],
    ["static", "The same on an empty board."],
    ["next, sum", "The least, and the sum, of the exits of the free squares in its reach."],
    ["centre", "Its distance from the centre."],
    [
      "Together",
      "In access,high-centre,random each measure in turn keeps the squares where it is lowest, or with high- highest. A tie that is left goes by the order of moves, or with random by chance.",
    ],
  ];
  return (
    <div class="prose" tabIndex={0}>
      <Facts title="How to play" rows={SCREENS} />
      <Facts
        title="Marks on the board"
        rows={MARKS.map(([kind, number, meaning]) => [
          <Sample kind={kind} text={number} />,
          meaning,
        ])}
      />
      <h3>This page</h3>
      <p>
        This page is tour {version}. It is one file, which works offline and sends nothing anywhere.
        The command of the same name takes larger boards, and also counts tours. To share what you
        see, copy the address.
      </p>
      <Facts title="Keys" rows={keys} />
      <Facts title="Limits" rows={limits} />
      <Facts title="Rules of your own" rows={measures} />
      <details>
        <summary>Licences</summary>
        <pre>{licences}</pre>
      </details>
    </div>
  );
}
