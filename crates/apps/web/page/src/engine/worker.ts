// A worker: it answers calls to the engine, one after another.

import * as engine from "../../generated/engine";
import type { Reply, Request } from "./messages";

const MILLISECONDS_BETWEEN_REPORTS = 200;

const send = (reply: Reply): void => postMessage(reply);

let lastReport = 0;
Object.assign(globalThis, {
  reportProgress(steps: number): void {
    if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    send({ steps });
  },
});

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    engine.initSync(data);
    return;
  }
  try {
    send({ value: (engine[data.name] as (...args: unknown[]) => unknown)(...data.args) });
  } catch (error) {
    // The engine's refusals are plain errors.
    const { name, message } = error as Error;
    send({ cause: message, isCrash: name !== "Error" });
  }
});
