// The puzzle's solution. A puzzle that has no givens yet is set first.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Paper, Solution } from "../../../generated/engine";
import { freshSeed } from "../../browser";
import { useWork } from "../../engine/useWork";

interface Solving {
  /** Missing while it is sought. */
  solution?: Solution;
  setting: ReturnType<typeof useWork>;
  setPuzzle: () => void;
}

export function useSolution(fields: Paper, update: (change: Partial<Paper>) => void): Solving {
  const setting = useWork();
  const [solution, setSolution] = useState<Solution>();
  const setPuzzle = (): void =>
    setting.start("Setting a puzzle", async (call) =>
      update({ givens: await call("givens", fields, freshSeed()) }),
    );
  useLayoutEffect(() => {
    setSolution(undefined);
    if (fields.givens) {
      setting.start("Reading the puzzle", async (call) =>
        setSolution(await call("solution", fields)),
      );
    } else {
      setPuzzle();
    }
  }, [fields.board, fields.piece, fields.grade, fields.givens]);
  return { solution, setting, setPuzzle };
}
