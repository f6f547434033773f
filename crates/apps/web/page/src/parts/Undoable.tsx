// What a change has taken away, with the way back.

import type { JSX } from "preact";
import { Button } from "./Button";

export function Undoable({ words, undo }: { words: string; undo?: () => void }): JSX.Element {
  return (
    <div class="notice undoable" aria-live="polite">
      <Button onClick={undo}>Bring it back</Button>
      {words}
    </div>
  );
}
