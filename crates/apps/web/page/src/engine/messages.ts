// What the page and a worker tell each other.

import type * as engine from "../../generated/engine";

export type Calls = Omit<typeof engine, "default" | "initSync">;

export type Request = { module: WebAssembly.Module } | { name: keyof Calls; args: unknown[] };

export type Reply = { steps: number } | { value: unknown } | { cause: string; isCrash: boolean };
