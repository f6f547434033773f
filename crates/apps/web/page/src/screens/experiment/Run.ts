// An experiment under way. It belongs to no view, so it goes on while another screen is shown.

import type { Figures, Trials } from "../../../generated/engine";
import { sleep, wantsLessMotion } from "../../browser";
import { Helper, Stopped } from "../../engine/Helper";
import { causeOf } from "../../words";

/** In milliseconds. */
const FRAME = 30;
const CALM_FRAME = 1000;
const USUAL_CALL = 60;

/** At first the tours grow by this factor in each frame's time, so that the bars are seen to grow. */
const GROWTH = 1.2;

let latest: Run | undefined;

export class Run {
  figures?: Figures;
  failure?: string;
  isRunning = false;
  readonly helper = new Helper();
  /** Set by the view, while there is one. */
  onChange?: () => void;
  /** The tours at which the walking ends. */
  private goal = 0;
  private asked = 0;

  private constructor(readonly trials: Trials) {}

  /** The run of these trials. Any other is given up. */
  static of(trials: Trials): Run {
    if (latest && JSON.stringify(latest.trials) === JSON.stringify(trials)) return latest;
    latest?.helper.dismiss();
    return (latest = new Run(trials));
  }

  get walked(): number {
    return this.figures?.tours ?? 0;
  }

  /** Whether it has been set going towards so many tours. */
  aimsAt(tours: number): boolean {
    return this.goal === tours;
  }

  /** Goes on to so many tours. If it has walked as many already, it begins again. */
  walkTo(tours: number): void {
    this.goal = tours;
    if (!this.isRunning) void this.walk(this.walked < tours ? this.walked : 0);
  }

  /** Returns the tours that it will have walked: those of the call under way count too. */
  stop(): number {
    return (this.goal = this.asked);
  }

  private async walk(walked: number): Promise<void> {
    [this.isRunning, this.failure] = [true, undefined];
    this.onChange?.();
    const isCalm = wantsLessMotion();
    let [affordable, quickest, cycle, shownAt] = [1, Infinity, FRAME, performance.now()];
    let figures = this.figures;
    try {
      while (walked !== this.goal) {
        const began = performance.now();
        const growth = isCalm ? Infinity : (GROWTH ** (cycle / FRAME) - 1) * walked + 1;
        const stride = Math.ceil(Math.min(affordable, growth));
        this.asked = Math.min(walked + stride, this.goal);
        figures = await this.helper.call("figures", this.trials, this.asked);
        walked = figures.tours;
        // A call is made long enough to outweigh what it costs anyway: the drawing, and its own start.
        const [took, now] = [this.helper.milliseconds, performance.now()];
        quickest = Math.min(quickest, took);
        const length = Math.max(USUAL_CALL, 3 * quickest, 2 * (cycle - took - FRAME));
        affordable = stride * Math.min(8, length / took);
        if (!isCalm || now > shownAt + CALM_FRAME) {
          [this.figures, shownAt] = [figures, now];
          this.onChange?.();
        }
        if (walked !== this.goal) await sleep(isCalm ? 0 : began + FRAME - now);
        cycle = performance.now() - began;
      }
    } catch (error) {
      if (!(error instanceof Stopped)) this.failure = causeOf(error);
    }
    [this.figures, this.isRunning] = [figures, false];
    this.onChange?.();
  }
}
