// The page follows the system's light or dark, until this is pressed: a projector may want the other.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../browser";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(() => recall("localStorage", "theme") ?? "");
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
    remember("localStorage", "theme", theme);
  }, [theme]);
  const swap = (): void => {
    const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    setTheme(theme === other ? "" : other);
  };
  return (
    <Button label="Swap light and dark" onClick={swap}>
      <Icon of="theme" />
    </Button>
  );
}
