// One long job at a time, which can be watched and stopped.

import { useEffect, useMemo, useState } from "preact/hooks";
import { causeOf } from "../words";
import { type Call, Helper, Stopped } from "./Helper";

type Job = (call: Call) => Promise<void>;

type State =
  | { kind: "idle" }
  | { kind: "busy" | "stopped"; label: string; job: Job }
  | { kind: "failed"; cause: string };

export interface Work {
  state: State;
  helper: Helper;
  /** Any earlier job is dropped. */
  start: (label: string, job: Job) => void;
  /** At the user's wish. */
  stop: () => void;
  /** Without a word, as the answer is no longer wanted. */
  drop: () => void;
}

export function useWork(): Work {
  const [state, setState] = useState<State>({ kind: "idle" });
  const controls = useMemo(() => {
    const helper = new Helper();
    let current: object | undefined;
    const end = (next: State | ((state: State) => State)): void => {
      current = undefined;
      helper.stop();
      setState(next);
    };
    return {
      helper,
      drop: () => end({ kind: "idle" }),
      stop: () => end((state) => (state.kind === "busy" ? { ...state, kind: "stopped" } : state)),
      start(label: string, job: Job): void {
        end({ kind: "busy", label, job });
        const token = (current = {});
        const call: Call = (name, ...args) =>
          current === token ? helper.call(name, ...args) : Promise.reject(new Stopped());
        job(call).then(
          () => current === token && setState({ kind: "idle" }),
          (error: unknown) =>
            current === token && setState({ kind: "failed", cause: causeOf(error) }),
        );
      },
    };
  }, []);
  useEffect(
    () => () => {
      controls.drop();
      controls.helper.dismiss();
    },
    [controls],
  );
  return { state, ...controls };
}
