// How long work shows itself.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Work } from "../engine/useWork";
import { counted } from "../words";
import { Button } from "./Button";

/** Work that is over sooner is not mentioned. */
const TICK = 400;

interface Props {
  label: string;
  steps: () => number;
  onStop: () => void;
}

export function Busy({ label, steps, onStop }: Props): JSX.Element | null {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setElapsed(performance.now() - began), TICK);
    return () => clearInterval(timer);
  }, []);
  if (elapsed === 0) return null;
  return (
    <div class="notice busy">
      <p>
        <span role="status">{label}…</span>{" "}
        <span class="faint" aria-live="off">
          {Math.round(elapsed / 1000)} s{steps() > 0 && `, ${counted(steps(), "step")}`}
        </span>
      </p>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}

export function WorkStatus({ work }: { work: Work }): JSX.Element | null {
  const { state } = work;
  switch (state.kind) {
    case "idle":
      return null;
    case "busy":
      return (
        <Busy
          key={state.job}
          label={state.label}
          steps={() => work.helper.steps}
          onStop={work.stop}
        />
      );
    case "stopped":
      return (
        <div class="notice">
          <Button onClick={() => work.start(state.label, state.job)}>Try again</Button>
          <p role="status">Stopped before there was an answer.</p>
        </div>
      );
    case "failed":
      return <Failure cause={state.cause} />;
  }
}

export function Failure({ cause }: { cause: string }): JSX.Element {
  return (
    <p class="notice bad" role="alert">
      {cause}
    </p>
  );
}
