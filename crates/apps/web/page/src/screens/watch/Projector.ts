// Keeps the shown step following the wanted one, at the chosen speed.

import type { Moment, Show } from "../../../generated/engine";
import { sleep, wantsLessMotion } from "../../browser";
import { Helper, Stopped } from "../../engine/Helper";
import { causeOf } from "../../words";

/** In milliseconds. */
const FRAME = 16;
const CALM_FRAME = 500;
const LONGEST_CATCH_UP = 100;
const LONGEST_WAIT = 300;

export class Projector {
  /** What is shown. */
  moment?: Moment;
  /** What the engine has reached. With less motion, that is shown only now and then. */
  private reached?: Moment;
  failure?: string;
  isPlaying = false;
  /** In steps a second: what is asked, and what has lately been reached. */
  speed = 1;
  pace = Infinity;
  furthest = 0;
  /** When the call under way was made. */
  private askedAt = Infinity;
  private isFollowing = false;
  /** Whether a step that was sought has yet to be reached. */
  private isSeeking = false;
  private readonly helper = new Helper();

  constructor(
    private readonly show: Show,
    public wanted: number,
    private readonly onChange: () => void,
  ) {}

  get step(): number {
    return this.moment?.step ?? 0;
  }

  private get stepReached(): number {
    return this.reached?.step ?? 0;
  }

  get target(): number {
    return Math.max(0, Math.min(this.wanted, this.reached?.end ?? Number.MAX_SAFE_INTEGER));
  }

  get isAtEnd(): boolean {
    return this.step === this.moment?.end;
  }

  get isWinding(): boolean {
    return this.isSeeking && this.failure === undefined && this.moment?.step !== this.target;
  }

  /** The step from which a key goes on: the one that is being sought, unless that is the end. */
  get position(): number {
    return this.isSeeking && Number.isFinite(this.wanted) ? this.target : this.step;
  }

  seek(step: number): void {
    [this.isPlaying, this.isSeeking, this.wanted] = [false, true, step];
    this.reached = this.moment;
    // A search that prunes may be deep in the solver.
    if (performance.now() - this.askedAt > LONGEST_WAIT) this.helper.stop();
    void this.follow();
  }

  play(): void {
    this.wanted = this.position === this.moment?.end ? 0 : this.position;
    this.isSeeking = this.wanted !== this.moment?.step;
    this.isPlaying = true;
    this.pace = Infinity;
    void this.follow();
  }

  close(): void {
    this.failure = "";
    this.helper.dismiss();
  }

  private async follow(): Promise<void> {
    this.onChange();
    if (this.isFollowing) return;
    this.isFollowing = true;
    // The first step of a play is owed at once.
    let owed = 1;
    let then = performance.now();
    let shownAt = 0;
    let lap = { at: then, step: this.step };
    while (this.failure === undefined && (this.isPlaying || this.isWinding)) {
      const now = performance.now();
      owed += (this.speed * Math.min(now - then, LONGEST_CATCH_UP)) / 1000;
      then = now;
      this.isSeeking &&= this.reached?.step !== this.target;
      if (this.isSeeking) {
        owed = 0;
      } else if (this.isPlaying) {
        this.wanted = this.stepReached + Math.floor(owed);
        owed %= 1;
      }
      if (this.reached?.step !== this.target) await this.fetch();
      this.isPlaying &&= this.isSeeking || this.stepReached !== this.reached?.end;
      if (now - lap.at > 1000) {
        this.pace = (1000 * (this.stepReached - lap.step)) / (performance.now() - lap.at);
        lap = { at: performance.now(), step: this.stepReached };
      }
      const isCalm = wantsLessMotion() && this.speed > 2 && this.isPlaying && !this.isSeeking;
      if (!isCalm || now - shownAt > CALM_FRAME) {
        shownAt = now;
        this.moment = this.reached;
        this.onChange();
      }
      if (this.isPlaying && performance.now() < now + FRAME)
        await sleep(now + FRAME - performance.now());
    }
    this.isFollowing = false;
    this.onChange();
  }

  private async fetch(): Promise<void> {
    this.askedAt = performance.now();
    try {
      const moment = await this.helper.call("moment", this.show, this.target);
      // After a pause, the picture stays as it was seen.
      if (this.isPlaying || this.isWinding) this.reached = moment;
      this.furthest = Math.max(this.furthest, this.stepReached);
    } catch (error) {
      if (!(error instanceof Stopped)) [this.failure, this.isPlaying] = [causeOf(error), false];
    }
    this.askedAt = Infinity;
  }
}
