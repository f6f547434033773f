// The buttons that every kind of puzzle has.

import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../parts/Button";

interface Props {
  /** Whether there is nothing to hint at or to check. */
  isOver: boolean;
  onHint: () => void;
  onCheck: () => void;
  onUndo?: () => void;
  onRedo?: () => void;
  onNew: () => void;
  settingsButton: JSX.Element;
  /** The puzzle's own tools. */
  children?: ComponentChildren;
}

export function PuzzleControls(props: Props): JSX.Element {
  return (
    <>
      <div class="row">
        <Button isMain isOff={props.isOver} onClick={props.onHint}>
          Hint
        </Button>
        <Button isOff={props.isOver} onClick={props.onCheck}>
          Check
        </Button>
        {props.children}
      </div>
      <div class="row">
        <Button onClick={props.onUndo}>Undo</Button>
        <Button onClick={props.onRedo}>Redo</Button>
        <Button onClick={props.onNew}>New puzzle</Button>
        {props.settingsButton}
      </div>
    </>
  );
}
