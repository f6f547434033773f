import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the whole page, for as long as the component is on it. */
export function usePageEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener);
    return () => document.removeEventListener(name, listener);
  });
}

/** Whether the event belongs to a form field, which has its own use for keys and pasting. */
export function isInField({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea")
  );
}

/**
 * A control that keeps the focus takes the keys, such as Space and the arrows, that were meant for the
 * screen. So one that was used with a pointer gives the focus up. One used by keyboard keeps it.
 */
export function useKeysAfterClicks(): void {
  const isByPointer = useRef(false);
  const release = (controls: string) => (): void => {
    const control = document.activeElement;
    const isControl = control instanceof HTMLElement && control.matches(controls);
    if (isByPointer.current && isControl && !control.closest(".grid")) control.blur();
  };
  usePageEvent("pointerdown", () => (isByPointer.current = true));
  usePageEvent("keydown", () => (isByPointer.current = false));
  usePageEvent("click", release("button, summary, [type=checkbox], [type=range]"));
  usePageEvent("change", release("select, [type=range]"));
}
