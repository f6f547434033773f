// The keys, the limits and the licences.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { facts } from "../../generated/engine";
import { unpacked } from "../browser";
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

function Facts({ title, rows }: { title: string; rows: string[][] }): JSX.Element {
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
  const keys = [
    ["Any board", "The arrows, Home and End move among the squares."],
    [
      "Play",
      "Enter plays the square. N goes to the next legal move, U undoes, R redoes and H asks for a hint. Ctrl+Z and Ctrl+Y work too.",
    ],
    ["Watch", "Space plays and pauses. The left and right arrows step."],
    ["Puzzles", "Type a number, or delete one. Ctrl+Z undoes, and Ctrl+Y redoes."],
  ];
  const limits = [
    ["Play, Watch", `${longestSide} squares a side.`],
    ["Experiment", `${grouped(mostWalkedSquares)} squares, and ${mostRules} rules.`],
    ["Puzzles", `${grouped(mostPuzzleSquares)} squares, and ${longestSide} a side.`],
    ["Check", `${MOST_MEGABYTES} MB of text, and ${grouped(mostCheckedSquares)} squares.`],
    [
      "A link",
      `A text of ${grouped(MOST_IN_ADDRESS)} characters. Longer ones cannot be shared, but this browser keeps the last ${MOST_SHELVED}, for reloading and Back.`,
    ],
  ];
  const measures = [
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
