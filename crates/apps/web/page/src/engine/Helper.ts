// The page's end of a worker.

import { compiledEngine } from "./load";
import { answer, type Calls, type Reply, type Request } from "./messages";

export type Call = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

/** A call was given up. */
export class Stopped extends Error {}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Without a worker the page cannot be used during a call, so none may take longer than this. */
const MOST_SECONDS_ALONE = 10;

const OUT_OF_TIME =
  `It gave up after ${MOST_SECONDS_ALONE} seconds, as this site forbids work in the background. ` +
  "Save the page and open it from your own disk, or try a smaller board";

/** A course site's policy may forbid them. The page's own thread then does the work. */
let areWorkersAllowed = true;

interface Waiting {
  request: Request;
  resolve: (value: never) => void;
  reject: (error: Error) => void;
}

/** A busy engine cannot be spoken to, so stopping it is ending its worker. The next call starts another. */
export class Helper {
  /** Of the call under way, as far as it reports them. */
  steps = 0;
  /** What the engine took for the last call, without any wait for the page. */
  milliseconds = 0;
  private worker?: Worker;
  private waiting: Waiting[] = [];

  readonly call: Call = (name, ...args) =>
    new Promise((resolve, reject) => {
      const waiting = { request: { name, args }, resolve, reject };
      this.steps = 0;
      this.waiting.push(waiting);
      this.send(waiting);
    });

  /** Gives up any calls that are under way. */
  stop(): void {
    if (this.waiting.length > 0) this.dismiss();
  }

  dismiss(error: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  private send(waiting: Waiting): void {
    if (areWorkersAllowed) this.worker ??= this.hire();
    if (this.worker) {
      this.worker.postMessage(waiting.request);
    } else {
      setTimeout(() => this.waiting.includes(waiting) && this.answerHere(waiting.request));
    }
  }

  private answerHere(request: Request): void {
    const deadline = performance.now() + 1000 * MOST_SECONDS_ALONE;
    const outcome = answer(request, () => performance.now() < deadline);
    const isLate = "cause" in outcome && performance.now() >= deadline;
    this.hear(isLate ? { cause: OUT_OF_TIME, isCrash: false } : outcome);
  }

  /** Some browsers refuse a worker at once, and others later. */
  private hire(): Worker | undefined {
    let worker: Worker;
    try {
      worker = new Worker(source);
    } catch {
      areWorkersAllowed = false;
      return undefined;
    }
    worker.postMessage({ module: compiledEngine });
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.worker) return;
      [areWorkersAllowed, this.worker] = [false, undefined];
      this.waiting.forEach((waiting) => this.send(waiting));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.hear(data);
    };
    return worker;
  }

  private hear(reply: Reply): void {
    if ("steps" in reply) {
      this.steps = reply.steps;
    } else if ("value" in reply) {
      this.milliseconds = reply.milliseconds;
      this.waiting.shift()?.resolve(reply.value as never);
    } else if (reply.isCrash) {
      this.dismiss(new Error(`The work broke off, perhaps for lack of memory (${reply.cause})`));
    } else {
      this.waiting.shift()?.reject(new Error(reply.cause));
    }
  }
}
