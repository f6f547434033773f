// An experiment under way. It belongs to no view, so it goes on while another screen is shown.

import type { Figures, Trials } from "../../../generated/engine";
import { sleep, wantsLessMotion } from "../../browser";
import { Helper, Stopped } from "../../engine/Helper";
import { causeOf } from "../../words";
import { type Format, keepResult, resultOf } from "./results";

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
  /** Set by the view, while there is one. */
  onChange?: () => void;
  /** The tours that the engine has walked. After a reload it must catch up with those that are shown. */
  caughtUp = 0;
  private readonly helper = new Helper();
  /** The tours at which the walking ends. */
  private goal: number;
  private asked = 0;

  private constructor(readonly trials: Trials) {
    this.figures = resultOf(trials)?.figures;
    this.goal = this.walked;
  }

  /** The run of these trials. Any other is stopped, and what it has found is kept. */
  static of(trials: Trials): Run {
    if (latest && JSON.stringify(latest.trials) === JSON.stringify(trials)) return latest;
    const other = latest;
    latest = new Run(trials);
    other?.stop();
    if (!other?.isRunning) other?.helper.dismiss();
    return latest;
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
    if (this.isRunning) return;
    if (this.walked >= tours) this.caughtUp = 0;
    void this.walk(this.walked < tours ? this.walked : 0);
  }

  /** Returns the tours that it will show: those of the call under way count too. */
  stop(): number {
    this.goal = this.asked;
    return Math.max(this.asked, this.walked);
  }

  /** The figures change only once the engine is past the tours that are `shown` already. */
  private async walk(shown: number): Promise<void> {
    [this.isRunning, this.failure] = [true, undefined];
    this.onChange?.();
    try {
      // It may be set going again while its files are written.
      while (this.caughtUp !== this.goal) {
        const figures = await this.walkToGoal(shown);
        if (figures.tours > shown) await this.keep(figures);
      }
    } catch (error) {
      if (!(error instanceof Stopped)) this.failure = causeOf(error);
    }
    this.isRunning = false;
    this.goal = this.walked;
    if (this !== latest) this.helper.dismiss();
    this.onChange?.();
  }

  private async walkToGoal(shown: number): Promise<Figures> {
    const isCalm = wantsLessMotion();
    let affordable = 1;
    let quickest = Infinity;
    let cycle = FRAME;
    let shownAt = performance.now();
    for (;;) {
      const began = performance.now();
      const isSeen = !isCalm && this.caughtUp >= shown;
      const growth = isSeen ? (GROWTH ** (cycle / FRAME) - 1) * this.caughtUp + 1 : Infinity;
      const stride = Math.ceil(Math.min(affordable, growth));
      this.asked = Math.min(this.caughtUp + stride, this.goal);
      const figures = await this.helper.call("figures", this.trials, this.asked);
      this.caughtUp = figures.tours;
      // A call is made long enough to outweigh what it costs anyway: the drawing, and its own start.
      const took = this.helper.milliseconds;
      const now = performance.now();
      quickest = Math.min(quickest, took);
      const length = Math.max(USUAL_CALL, 3 * quickest, 2 * (cycle - took - FRAME));
      affordable = stride * Math.min(8, length / took);
      if (!isCalm || now > shownAt + CALM_FRAME) {
        if (figures.tours > shown) this.figures = figures;
        shownAt = now;
        this.onChange?.();
      }
      if (this.caughtUp !== this.goal) await sleep(isSeen ? began + FRAME - now : 0);
      if (this.caughtUp === this.goal) return figures;
      cycle = performance.now() - began;
    }
  }

  private async keep(figures: Figures): Promise<void> {
    const file = async (format: Format): Promise<string> =>
      new TextDecoder().decode(
        await this.helper.call("resultsFile", this.trials, figures.tours, format),
      );
    this.figures = figures;
    keepResult(this.trials, { figures, files: { csv: await file("csv"), svg: await file("svg") } });
  }
}
