// The controls of a film.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/Button";
import { typed } from "../../parts/fields";
import { Icon } from "../../parts/Icon";
import { isInField, usePageEvent } from "../../parts/usePageEvent";
import { counted, grouped } from "../../words";
import type { Projector } from "./Projector";

/** In steps a second: 1, 2, 5, 10 and so on to 50 million. */
export const SPEEDS = [...Array(8).keys()].flatMap((power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
);

const BRIEFLY = new Intl.NumberFormat("en-US", {
  notation: "compact",
  maximumSignificantDigits: 2,
});

interface Props {
  projector: Projector;
  onSpeed: (speed: number) => void;
  settingsButton: JSX.Element;
  /** What floats over the boards. */
  children: ComponentChildren;
}

export function Transport({ projector, onSpeed, settingsButton, children }: Props): JSX.Element {
  const { step, speed, pace, isPlaying, isWinding, isAtEnd } = projector;
  const end = projector.moment?.end;
  // While the end is unknown, the timeline reaches to a round number beyond all that was seen. It keeps
  // its range while it is dragged.
  const [held, hold] = useState<number>();
  const extent = held ?? end ?? Math.max(100, 10 ** `${projector.furthest}`.length);
  // Firefox reads the pointer's place once more as the button comes up.
  const letGo = (): unknown => setTimeout(() => hold(undefined), 100);
  usePageEvent("pointerup", letGo);
  usePageEvent("pointercancel", letGo);
  const toggle = (): void =>
    projector.isPlaying ? projector.seek(projector.position) : projector.play();
  const nudge = (by: number): void => projector.seek(projector.position + by);

  usePageEvent("keydown", (event) => {
    if (isInField(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnButton = event.target instanceof Element && event.target.matches("button, input");
    const command = {
      ArrowLeft: () => nudge(-1),
      ArrowRight: () => nudge(1),
      " ": isOnButton ? undefined : toggle,
    }[event.key];
    if (command) event.preventDefault();
    command?.();
  });

  const where = `Step ${grouped(step)}${end === undefined ? "" : ` of ${grouped(end)}`}`;
  const isBehind = isPlaying && speed > 100 && pace < 0.7 * speed;
  return (
    <div class="transport" role="group" aria-label="Playback">
      <div class="floating">{children}</div>
      <div class="row">
        <Button label="To the start" isOff={step === 0} onClick={() => projector.seek(0)}>
          <Icon of="first" />
        </Button>
        <Button label="Step back" isOff={step === 0} onClick={() => nudge(-1)}>
          <Icon of="back" />
        </Button>
        <Button isMain onClick={toggle}>
          <Icon of={isPlaying ? "pause" : "play"} /> {isPlaying ? "Pause" : "Play"}
        </Button>
        <Button label="Step forward" isOff={isAtEnd} onClick={() => nudge(1)}>
          <Icon of="forward" />
        </Button>
        <Button label="To the end" isOff={isAtEnd} onClick={() => projector.seek(Infinity)}>
          <Icon of="last" />
        </Button>
        {settingsButton}
      </div>
      <label class="slider timeline">
        <span>{where}</span>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={where}
          max={extent}
          onPointerDown={() => hold(extent)}
          value={isWinding ? Math.min(projector.target, extent) : step}
          onInput={(event) => projector.seek(Number(typed(event)))}
        />
      </label>
      <label class="slider">
        <span>{isBehind ? `Only ${BRIEFLY.format(pace)}` : BRIEFLY.format(speed)} a second</span>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={`${counted(speed, "step")} a second`}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          onInput={(event) => onSpeed(SPEEDS[Number(typed(event))] ?? 1)}
        />
      </label>
    </div>
  );
}
