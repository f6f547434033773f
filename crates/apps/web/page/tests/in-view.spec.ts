// The answer is in view, and no control moves, in any window.

import type { Locator, Page } from "@playwright/test";
import {
  button,
  enter,
  expect,
  expectSeen,
  open,
  openSettings,
  square,
  test,
  TOP,
  tour,
} from "./fixtures";

const CONTROLS = ".controls .row > .button:visible, .board-room";

async function places(page: Page): Promise<unknown> {
  return page
    .locator(CONTROLS)
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
}

/** Presses a button, after which this must be seen, and every control must be where it was. */
async function ask(page: Page, name: string | RegExp, answer: Locator): Promise<void> {
  await expectSeen(page.locator(CONTROLS));
  const before = await places(page);
  await button(page, name).click();
  await expectSeen(answer);
  expect(await places(page)).toEqual(before);
}

function puzzleAddress(options: string): string {
  const { givens, rows } = JSON.parse(tour(`puzzle ${options} --format json`).text) as {
    givens: [number, number, number][];
    rows: number;
  };
  const names = givens.map(
    ([row, col, step]) => `${String.fromCharCode(97 + col)}${rows - row}.${step}`,
  );
  return `#puzzles?board=${rows}&givens=${names.join("-")}`;
}

for (const [width, height] of [
  [360, 640],
  [390, 664],
  [1366, 768],
  [1920, 1080],
] as const) {
  test.describe(`${width}x${height}`, () => {
    test.beforeEach(({ page }) => page.setViewportSize({ width, height }));
    test.afterEach(({ page }, { title }) =>
      page.screenshot({ path: `${TOP}/target/screenshots/${title}-${width}.png` }),
    );

    test("play", async ({ page }) => {
      const notice = page.locator(".notice:not(.busy)");
      for (const game of [
        "goal=closed&moves=a1-b3-d4-c2-e3-g4",
        "board=5&moves=b1-c3",
        "board=4x6&goal=closed",
      ]) {
        await open(page, `#play?${game}`);
        await ask(page, "Can I finish?", notice);
      }
      await open(page, "#play?board=30&moves=ab3");
      await expectSeen(width > height ? page.locator(".board") : square(page, "ab3"));
      await ask(page, "Hint", page.getByRole("button", { name: /, hint$/ }));
      await ask(page, "Edit holes", page.getByText("Pick squares"));
      await ask(page, "Finish it for me", page.locator(".sentence.tour, .notice.good, .piece"));
    });

    test("puzzles", async ({ page }) => {
      await open(page, puzzleAddress("10 --seed 1"));
      const sizes = await page
        .locator(".given")
        .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThan(12);
      await open(page, puzzleAddress("6 --difficulty expert --seed 1"));
      await expectSeen(page.locator(".instructions, .keypad, .board"));
      await expect(button(page, "Hint")).toBeEnabled();
      let pagesTurned = 0;
      while (await button(page, "Hint").isEnabled()) {
        await ask(page, "Hint", page.locator(".notice.good"));
        for (
          ;
          await page.getByRole("button", { name: "Later", disabled: false }).count();
          pagesTurned++
        ) {
          await ask(page, "Later deductions", page.locator(".notice.good"));
        }
        await ask(
          page,
          /^Write in/,
          page.locator(".instructions:visible, .notice:has-text('Solved!')"),
        );
      }
      await expectSeen(page.getByText("Solved!"));
      expect(pagesTurned > 0 || width > height).toBe(true);
    });

    test("watch", async ({ page }) => {
      await open(page, "#watch?from=d4&left=look-ahead");
      await expectSeen(page.locator(".sentence, .board, .chips, .slider"));
      await open(page, "#watch?from=d4&left=backtrack&right=look-ahead");
      if (width > height) await expectSeen(page.locator(".panel :is(.field, .button, a), .chips"));
      for (let step = 1; step < 8; step++)
        await ask(page, "Step forward", page.getByText(`Step ${step}`));
      await expectSeen(page.locator(".sentence, .board"));
      await ask(page, "To the end", page.locator(".busy"));
    });

    test("experiment", async ({ page }) => {
      await open(page, "#experiment?tours=6400");
      await expect(button(page, "Run again")).toBeVisible();
      await ask(page, "New seed", page.locator(".chart, .counts"));
      await openSettings(page);
      await enter(page.getByLabel("Seed"), "x");
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    });

    test("check", async ({ page }) => {
      await open(page, "#check");
      await ask(page, "A tour", page.locator(".notice.good"));
      await ask(page, "A slip", page.locator(".notice.bad"));
      await expectSeen(page.locator(".board, textarea.source"));
    });
  });
}

test("the screen's keys work after a click on any control", async ({ page }) => {
  await open(page, "#watch?speed=1");
  let step = 0;
  for (const control of [
    button(page, "Edit holes"),
    page.getByLabel("Speed"),
    button(page, "Step back"),
  ]) {
    await control.click({ position: { x: 4, y: 10 } });
    step -= Number((await control.getAttribute("aria-label")) === "Step back");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText(`Step ${++step} of`)).toBeVisible();
  }
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await open(page, "#play?moves=a1-b3");
  await page.getByLabel("Show each square's exits").click();
  await page.keyboard.press("u");
  await expect(page.getByText("1 of 64")).toBeVisible();
});
