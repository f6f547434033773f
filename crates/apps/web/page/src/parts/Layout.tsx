// The layout of a screen. It fills the window, and each part keeps its place whatever the others hold,
// so an answer is in view and no control moves. `layout.css` has the sizes.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Props {
  /** A board, or charts. */
  picture: ComponentChildren;
  answer?: ComponentChildren;
  /** It is given the button that opens the settings, which only a narrow window shows. */
  controls: (settingsButton: JSX.Element) => ComponentChildren;
  settings: ComponentChildren;
  /** Keys of the screen's own, between the picture and the answer. */
  keypad?: ComponentChildren;
}

export function Layout({ picture, answer, controls, settings, keypad }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const button = (
    <Button kind="opener" label="Settings" isPressed={isOpen} onClick={() => setOpen(!isOpen)}>
      <Icon of="settings" />
    </Button>
  );
  // Whoever goes back to the board or the controls is done with the settings, and needs their room.
  const closeOnUse = ({ target }: Event): void => {
    const used = ".board-room, .keypad, .controls .button:not(.opener), .controls textarea";
    if (target instanceof Element && target.closest(used)) setOpen(false);
  };
  return (
    <div class={isOpen ? "layout open" : "layout"} onClick={closeOnUse}>
      <div class="picture">{picture}</div>
      {keypad}
      {answer !== undefined && (
        <Fitted kind="answer" label="Answer">
          {answer}
        </Fitted>
      )}
      <div class="controls">{controls(button)}</div>
      <div class="panel">{settings}</div>
    </div>
  );
}

/** The shares of the usual size at which words are tried. */
const SCALES = [1, 0.92, 0.84, 0.76, 0.7];
const LEAST_PIXELS = 12;

interface FittedProps {
  kind: string;
  label: string;
  /** For words that change many times a second. Once set smaller, they stay so. */
  isSteady?: boolean;
  children: ComponentChildren;
}

/** A box of fixed size. Long words are set smaller, and scroll only if that is not enough. */
export function Fitted(props: FittedProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef({ words: "", size: "", scale: 1 });
  const fit = (): void => {
    const element = box.current;
    const last = fitted.current;
    if (!element) return;
    const words = element.textContent;
    const size = `${element.offsetWidth} ${element.offsetHeight}`;
    if (words === last.words && size === last.size) return;
    const largest = props.isSteady && size === last.size ? last.scale : 1;
    const overflows = (): boolean =>
      element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
    for (const scale of SCALES.filter((scale) => scale <= largest)) {
      element.style.fontSize = `max(${LEAST_PIXELS}px, ${scale} * var(--usual-size))`;
      element.classList.toggle("tight", scale === SCALES.at(-1));
      fitted.current = { words, size, scale };
      if (!overflows()) break;
    }
    element.scrollTop = 0;
    element.tabIndex = overflows() ? 0 : -1;
  };
  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const sizes = new ResizeObserver(fit);
    const words = new MutationObserver(fit);
    sizes.observe(box.current);
    words.observe(box.current, { childList: true, characterData: true, subtree: true });
    return () => [sizes, words].forEach((observer) => observer.disconnect());
  }, []);
  return (
    <div class={`fitted ${props.kind}`} role="group" aria-label={props.label} ref={box}>
      {props.children}
    </div>
  );
}
