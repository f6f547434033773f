// Undo and Redo, for any change to a screen's fields.

import { useMemo } from "preact/hooks";
import { recall, remember } from "../browser";
import { isInField, usePageEvent } from "./usePageEvent";

const MOST_STEPS = 5000;

/** Of each screen's past and future, so many characters outlast a reload. */
const MOST_STORED = 400_000;

interface Timeline<F> {
  past: F[];
  future: F[];
  /** The fields as they were last seen. Any others have come by a link, and have no past. */
  present: string;
}

/** By the screen's name, so that they outlast a visit to another. */
const timelines = new Map<string, Timeline<unknown>>();

/** The last of some states, as many as there is room for. */
function nearest(states: unknown[]): unknown[] {
  let room = MOST_STORED;
  const tooFar = states.findLastIndex((state) => (room -= JSON.stringify(state).length) < 0);
  return states.slice(tooFar + 1);
}

function storeTimelines(): void {
  for (const [screen, { past, future, present }] of timelines) {
    const timeline = { past: nearest(past), future: nearest(future), present };
    remember("sessionStorage", `undo.${screen}`, JSON.stringify(timeline));
  }
}

// A phone may drop a page that is out of sight without another word.
addEventListener("pagehide", storeTimelines);
document.addEventListener("visibilitychange", storeTimelines);

function knownTimeline(screen: string): unknown {
  return timelines.get(screen) ?? JSON.parse(recall("sessionStorage", `undo.${screen}`) ?? "null");
}

interface Options<F> {
  screen: string;
  fields: F;
  restore: (fields: F) => void;
  /** Where Undo and Redo lead if nothing is remembered, as after following a link. */
  before?: F;
  after?: F;
}

export interface Undo<F> {
  /** Makes a change that can be undone in one step, with the last if it `goesOn` from that. */
  record: (apply: (change: Partial<F>) => void, change: Partial<F>, goesOn?: boolean) => void;
  undo?: () => void;
  redo?: () => void;
}

export function useUndo<F>({ screen, fields, restore, before, after }: Options<F>): Undo<F> {
  const present = JSON.stringify(fields);
  const timeline = useMemo(() => {
    const known = knownTimeline(screen) as Timeline<F> | null;
    const found = known?.present === present ? known : { past: [], future: [], present };
    timelines.set(screen, found);
    return found;
  }, [screen]);
  timeline.present = present;

  const travel = (from: F[], to: F[], otherwise?: F): (() => void) | undefined => {
    const target = from.at(-1) ?? otherwise;
    if (!target) return undefined;
    return () => {
      // A second press may come before the screen is drawn again.
      const next = from.pop() ?? target;
      const left = timeline.present;
      if (JSON.stringify(next) === left) return;
      to.push(JSON.parse(left) as F);
      timeline.present = JSON.stringify(next);
      restore(next);
    };
  };
  const undo = travel(timeline.past, timeline.future, before);
  const redo = travel(timeline.future, timeline.past, after);

  usePageEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isOwnUndo = isInField(event) && !(event.target as Element).closest(".grid");
    if (!(event.ctrlKey || event.metaKey) || isOwnUndo || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)?.();
  });

  const record: Undo<F>["record"] = (apply, change, goesOn) => {
    const left = JSON.parse(timeline.present) as F;
    const changed = JSON.stringify({ ...left, ...change });
    if (changed === timeline.present) return;
    apply(change);
    if (!goesOn || timeline.past.length === 0) timeline.past.push(left);
    timeline.past.splice(0, timeline.past.length - MOST_STEPS);
    timeline.future.length = 0;
    timeline.present = changed;
  };
  return { record, undo, redo };
}
