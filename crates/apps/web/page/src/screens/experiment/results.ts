// The results of the last few runs that have ended or been stopped. They outlast Back and a reload.

import type { Figures, Trials } from "../../../generated/engine";
import { recall, remember } from "../../browser";

const MOST_KEPT = 8;

export type Format = "csv" | "svg";

export interface Result {
  figures: Figures;
  files: Record<Format, string>;
}

const kept = new Map(JSON.parse(recall("sessionStorage", "results") ?? "[]") as [string, Result][]);

export function resultOf(trials: Trials): Result | undefined {
  return kept.get(JSON.stringify(trials));
}

export function keepResult(trials: Trials, result: Result): void {
  kept.delete(JSON.stringify(trials));
  kept.set(JSON.stringify(trials), result);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  remember("sessionStorage", "results", JSON.stringify([...kept]));
}
