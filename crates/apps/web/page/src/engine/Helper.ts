// The page's end of a worker.

import { compiledEngine } from "./load";
import type { Calls, Reply, Request } from "./messages";

export type Call = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

/** A call was given up. */
export class Stopped extends Error {}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A busy engine cannot be spoken to, so stopping it is ending its worker. The next call starts another. */
export class Helper {
  /** Of the call under way, as far as it reports them. */
  steps = 0;
  private worker?: Worker;
  private waiting: { resolve: (value: never) => void; reject: (error: Error) => void }[] = [];

  readonly call: Call = (name, ...args) => {
    this.steps = 0;
    (this.worker ??= this.hire()).postMessage({ name, args } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  };

  /** Gives up any calls that are under way. */
  stop(): void {
    if (this.waiting.length > 0) this.dismiss();
  }

  dismiss(error: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  private hire(): Worker {
    const worker = new Worker(source);
    worker.postMessage({ module: compiledEngine } satisfies Request);
    worker.onerror = () => this.dismiss(new Error("The browser would not start a worker"));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.hear(data);
    };
    return worker;
  }

  private hear(reply: Reply): void {
    if ("steps" in reply) {
      this.steps = reply.steps;
    } else if ("value" in reply) {
      this.waiting.shift()?.resolve(reply.value as never);
    } else if (reply.isCrash) {
      this.dismiss(new Error(`The work broke off, perhaps for lack of memory (${reply.cause})`));
    } else {
      this.waiting.shift()?.reject(new Error(reply.cause));
    }
  }
}
