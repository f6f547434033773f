// The frame around the screens, and the way from one place to the next.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { addressOf, type Place, placeAt, screenAt } from "./address";
import { currentAddress, lastAddress, noteAddress, pushAddress, replaceAddress } from "./history";
import { Button } from "./parts/Button";
import { Logo } from "./parts/pieces";
import { ThemeButton } from "./parts/ThemeButton";
import { useKeysAfterClicks } from "./parts/usePageEvent";
import type { Fields } from "./screen";
import { about } from "./screens/about";
import { check } from "./screens/check";
import { experiment } from "./screens/experiment";
import { play } from "./screens/play";
import { puzzles } from "./screens/puzzles";
import { watch } from "./screens/watch";
import { capitalised, causeOf } from "./words";

const TABS = [play, watch, experiment, puzzles, check];
const SCREENS = [...TABS, about];

interface Arrival extends Place {
  /** Differs for each arrival, so that the view starts afresh. */
  key: object;
  damage?: string;
}

function arrive(address: string): Arrival {
  try {
    const place = placeAt(address, SCREENS);
    noteAddress(place.screen.name, addressOf(place));
    return { ...place, key: {} };
  } catch (error) {
    const screen = screenAt(address, SCREENS) ?? play;
    return { screen, fields: screen.defaults, key: {}, damage: causeOf(error) };
  }
}

export function App(): JSX.Element {
  const [place, setPlace] = useState(() => arrive(currentAddress()));
  // A change may follow another before the page has been drawn again.
  const newest = useRef(place);
  const go = (next: Arrival): void => setPlace((newest.current = next));

  useLayoutEffect(() => {
    const follow = (): void => go(arrive(currentAddress()));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  useEffect(() => {
    document.title = `${capitalised(place.screen.name)} · Knight's tour`;
  }, [place.screen]);

  const change = (write: (address: string) => void) => (changed: Partial<Fields>) => {
    const now = newest.current;
    if (now.key !== place.key) return;
    const next = { ...now, fields: { ...now.fields, ...changed } as Fields };
    now.screen.check(next.fields);
    const address = addressOf(next);
    write(address);
    noteAddress(now.screen.name, address);
    go(next);
  };

  useKeysAfterClicks();

  const link = (name: string, sign?: string): JSX.Element => (
    <a
      href={lastAddress(name)}
      aria-label={sign && "Help"}
      title={sign && "Help"}
      aria-current={name === place.screen.name ? "page" : undefined}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (name === place.screen.name) return;
        pushAddress(lastAddress(name));
        go(arrive(lastAddress(name)));
      }}
    >
      {sign ?? capitalised(name)}
    </a>
  );

  const { View, name } = place.screen;
  return (
    <>
      <header>
        <h1>
          <Logo /> <span>Knight's tour</span>
        </h1>
        <nav aria-label="Screens">
          {TABS.map((screen) => link(screen.name))}
          {link(about.name, "?")}
        </nav>
        <ThemeButton />
      </header>
      <main class={name}>
        <h2 class="unseen">{capitalised(name)}</h2>
        {place.damage !== undefined && (
          <div class="notice bad damage" role="alert">
            <p>
              <strong>This address is damaged,</strong> so the screen has started afresh.{" "}
              {place.damage}
            </p>
            <Button onClick={() => go({ ...newest.current, damage: undefined })}>Close</Button>
          </div>
        )}
        <View
          key={place.key}
          fields={place.fields}
          update={change(replaceAddress)}
          visit={change(pushAddress)}
        />
      </main>
    </>
  );
}
