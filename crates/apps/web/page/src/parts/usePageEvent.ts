import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Listens to the whole page, for as long as the component is on it. With `isFirst`, it hears an event
 * before its target does.
 */
export function usePageEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
  isFirst = false,
): void {
  useLayoutEffect(() => {
    document.addEventListener(name, listener, isFirst);
    return () => document.removeEventListener(name, listener, isFirst);
  });
}

/** Whether the event belongs to a form field, which has its own use for keys and pasting. */
export function isInField({ target, type }: Event): boolean {
  const fields = "input:not([type=checkbox]), select, textarea";
  const isField = target instanceof Element && target.matches(fields);
  // A menu that has just given up the focus passes its key on.
  return isField && (type !== "keydown" || target === document.activeElement);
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
  // A menu that is closed without a choice tells nobody. But only a closed one lets a key through.
  const releaseClosedMenu = (event: KeyboardEvent): void => {
    const menu = event.target;
    if (!isByPointer.current || !(menu instanceof HTMLSelectElement) || event.key === "Tab") {
      isByPointer.current = false;
    } else if (
      event.key === "Escape" ||
      !(CSS.supports("selector(:open)") && menu.matches(":open"))
    ) {
      if (event.key !== "Escape") event.preventDefault();
      menu.blur();
    }
  };
  usePageEvent("keydown", releaseClosedMenu, true);
  usePageEvent("click", release("button, summary, [type=checkbox], [type=range]"));
  usePageEvent("change", release("select, [type=range]"));
}
