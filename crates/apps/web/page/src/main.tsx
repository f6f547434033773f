// Starts the engine, and then the page.

import { render } from "preact";
import { App } from "./App";
import { loadEngine } from "./engine/load";
import { causeOf } from "./words";

const waiting = document.getElementById("waiting");
loadEngine().then(
  () => {
    waiting?.remove();
    const frame = Object.assign(document.createElement("div"), { id: "frame" });
    render(<App />, document.body.appendChild(frame));
  },
  (error: unknown) => {
    waiting?.replaceChildren(`This browser could not start the page: ${causeOf(error)}`);
  },
);
