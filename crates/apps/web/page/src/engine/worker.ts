// A worker: it answers calls to the engine, one after another.

import { initSync } from "../../generated/engine";
import { answer, type Reply, type Request } from "./messages";

const MILLISECONDS_BETWEEN_REPORTS = 200;

const send = (reply: Reply): void => postMessage(reply);

let lastReport = 0;

function report(steps: number): boolean {
  if (performance.now() - lastReport >= MILLISECONDS_BETWEEN_REPORTS) {
    lastReport = performance.now();
    send({ steps });
  }
  return true;
}

addEventListener("message", ({ data }: MessageEvent<Request | { module: WebAssembly.Module }>) => {
  if ("module" in data) initSync(data);
  else send(answer(data, report));
});
