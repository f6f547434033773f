// The pace of an experiment: slow enough at first to see it grow, and then as fast as it can go.

import type { Figures } from "../../../generated/engine";
import { sleep, wantsLessMotion } from "../../browser";

/** In milliseconds. */
const FRAME = 30;
const CALM_FRAME = 1000;
const LONGEST_CALL = 60;

/** Each picture has this share more tours than the last. */
const GROWTH = 0.2;

/** Walks from one count of tours to another, or until told to stop, and says how far it came. */
export async function grow(
  walkTo: (tours: number) => Promise<Figures>,
  [first, last]: [number, number],
  show: (figures: Figures) => void,
  mustStop: () => boolean,
): Promise<number> {
  const isCalm = wantsLessMotion();
  let [walked, affordable, shownAt] = [first, 1, performance.now()];
  for (;;) {
    const began = performance.now();
    const stride = Math.ceil(
      Math.min(affordable, isCalm ? Infinity : GROWTH * walked + 1, last - walked),
    );
    const figures = await walkTo(walked + stride);
    const now = performance.now();
    walked = figures.tours;
    affordable = stride * Math.min(4, LONGEST_CALL / (now - began));
    const isOver = walked >= last || mustStop();
    if (isOver || !isCalm || now > shownAt + CALM_FRAME) {
      shownAt = now;
      show(figures);
    }
    if (isOver) return walked;
    if (!isCalm && now < began + FRAME) await sleep(began + FRAME - now);
  }
}
