// What the page and a worker tell each other.

import * as engine from "../../generated/engine";

export type Calls = Omit<typeof engine, "default" | "initSync">;

export interface Request {
  name: keyof Calls;
  args: unknown[];
}

export type Outcome =
  { value: unknown; milliseconds: number } | { cause: string; isCrash: boolean };

export type Reply = Outcome | { steps: number };

/** Calls the engine on this thread. `goesOn` hears of the steps taken, and may stop the call. */
export function answer({ name, args }: Request, goesOn: (steps: number) => boolean): Outcome {
  Object.assign(globalThis, { reportProgress: goesOn });
  const began = performance.now();
  try {
    const value = (engine[name] as (...args: unknown[]) => unknown)(...args);
    return { value, milliseconds: performance.now() - began };
  } catch (error) {
    // The engine's refusals are plain errors.
    const { name, message } = error as Error;
    return { cause: message, isCrash: name !== "Error" };
  }
}
