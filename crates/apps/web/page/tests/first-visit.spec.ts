// Ordinary jobs, done as a newcomer does them: from the first screen, by clicking and typing alone.

import type { Page } from "@playwright/test";
import {
  button,
  choose,
  expect,
  expectSeen,
  field,
  open,
  openSettings,
  paste,
  square,
  test,
  TOP,
  tour,
  visit,
} from "./fixtures";

const PHONE = { width: 390, height: 664 };

async function begin(page: Page, screen: string): Promise<void> {
  await open(page, "");
  await visit(page, screen);
}

async function play(page: Page, ...squares: string[]): Promise<void> {
  for (const name of squares) await square(page, name).click();
}

function shot(page: Page, name: string): Promise<Buffer> {
  return page.screenshot({ path: `${TOP}/target/screenshots/${name}.png` });
}

test.describe("Play", () => {
  test("on a phone, the whole answer to a hint is in view", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await begin(page, "Play");
    await openSettings(page);
    await choose(page, "Board", "5 × 5");
    const moves = page.locator(".grid .inviting");
    for (let game = 0; game < 14; game++) {
      for (let move = 0; move <= 2 * game && (await moves.count()) > 0; move++) {
        await moves.nth((2 * game + move * move) % (await moves.count())).click();
      }
      await button(page, "Hint").click();
      await expectSeen(page.locator(".live .notice"));
      if (game === 6) await shot(page, "hint-on-a-phone");
      await button(page, "Start again").click();
    }
  });

  test("the piece stays in sight when the settings close", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await begin(page, "Play");
    await openSettings(page);
    await choose(page, "Board", "Other…");
    await page.getByLabel("Board, such as").click();
    await page.keyboard.type("20\n");
    await play(page, "t1");
    await expectSeen(square(page, "t1"));
    await openSettings(page);
    await button(page, "Settings").click();
    await expectSeen(square(page, "t1"));
  });

  test("a change that costs the walk says so, and is undone after a reload", async ({ page }) => {
    const changes = [
      [
        () =>
          button(page, "Edit holes")
            .click()
            .then(() => play(page, "b3")),
        "2 squares of the walk",
      ],
      [() => choose(page, "Piece", "Zebra"), "2 squares of the walk"],
      [() => choose(page, "Board", "6 × 6"), "the whole walk"],
    ] as const;
    await begin(page, "Play");
    await play(page, "a1", "b3", "c5");
    for (const [change, words] of changes) {
      await change();
      await expect(page.locator(".undoable")).toContainText(words);
      await page.reload();
      await button(page, "Undo").click();
      await expect(page.getByText("3 of 64 squares")).toBeVisible();
    }
  });

  test("holes are edited one after another, also while the piece is stuck", async ({ page }) => {
    await begin(page, "Play");
    await play(page, "b3", "d4", "c2", "a1");
    await button(page, "Edit holes").click();
    await play(page, "h8", "h7", "h6");
    expect(await field(page, "holes")).toBe("h8-h7-h6");
  });
});

test.describe("Puzzles", () => {
  async function emptySquare(page: Page) {
    await begin(page, "Puzzles");
    await openSettings(page);
    await choose(page, "Board", "8 × 8");
    await choose(page, "Grade", "Medium");
    await expect(page.locator(".instructions")).toContainText(
      "Medium. Fill in the numbers from 1 to 64",
    );
    const first = page.locator(".grid .entry").first();
    await first.click();
    return first;
  }

  test("the keypad pencils in and writes whole numbers", async ({ page }) => {
    await page.setViewportSize(PHONE);
    const first = await emptySquare(page);
    await expect(first).toHaveAttribute("inputmode", "none");
    const keys = page.getByRole("group", { name: "Keypad" }).getByRole("button", { name: /\d/ });
    const numbers = (await keys.allInnerTexts()).slice(0, 7);
    await button(page, "Notes").click();
    for (const number of numbers) await button(page, number).click();
    await expect(page.locator(".notes text")).toHaveText(numbers.slice(0, 6));
    await expect(page.locator(".notice")).toContainText("room for 6 notes");
    await shot(page, "notes-on-a-phone");
    await button(page, "Notes").click();
    await keys.last().click();
    await expect(first).toHaveValue(await keys.last().innerText());
    await button(page, "Rub out").click();
    await expect(first).toHaveValue("");
  });

  test("a keyboard's digits make the numbers that were meant", async ({ page }) => {
    const first = await emptySquare(page);
    await page.keyboard.type("613");
    await expect(first).toHaveValue("13");
    await page.keyboard.press("Delete");
    await button(page, "Notes").click();
    await first.click();
    await page.keyboard.type("68");
    await page.keyboard.type("5");
    await expect(page.locator(".notes text")).toHaveText(["6", "8", "5"]);
    await page.keyboard.type("7");
    await expect(page.locator(".notes text")).toHaveText(["6", "8", "5", "7"]);
  });

  test("work that is put aside comes back after a reload", async ({ page }) => {
    const first = await emptySquare(page);
    await page.keyboard.type("7");
    for (const name of ["Show the solution", "Clear", "New puzzle"]) {
      await button(page, name).click();
      await expect(page.locator(".answer")).toContainText(
        /This is the solution|Your work .* is gone/,
      );
      await expect(button(page, "Print")).toBeEnabled();
      await page.reload();
      await button(page, "Undo").click();
      await expect(first).toHaveValue("7");
    }
  });

  test("a trial is drawn, and each of its pages says what is supposed", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await begin(page, "Puzzles");
    await openSettings(page);
    await choose(page, "Grade", "Expert");
    await expect(page.locator(".instructions")).toContainText("Expert");
    const later = page.getByRole("button", { name: "Later", disabled: false });
    const heading = page.locator(".turning strong", { hasText: /^If \d+ were on/ });
    while (!(await heading.count())) {
      if (await later.count()) {
        await later.click();
      } else {
        if (await page.locator(".notice.good").count()) await button(page, /^Write in/).click();
        await button(page, "Hint").click();
        await page.locator(".notice.good").waitFor();
      }
    }
    const [, supposed = ""] = (await heading.innerText()).split(" ");
    await expect(page.locator(".mark.supposed")).toHaveText(supposed);
    await shot(page, "trial-on-a-phone");
  });

  test("a king's puzzle is called a Hidato", async ({ page }) => {
    await begin(page, "Puzzles");
    await choose(page, "Piece", "King (Hidato)");
    await expect(page.locator(".instructions")).toContainText("Easy Hidato.");
  });
});

test.describe("Experiment", () => {
  test("a click that leaves a field does what its button said @chromium", async ({ page }) => {
    await begin(page, "Experiment");
    await page.getByLabel("Seed").fill("5");
    await button(page, "Run again").dblclick();
    await expect(button(page, "Run again")).toBeVisible();
    await expect(page.getByText("64,000 of 64,000")).toBeVisible();
    await page.getByLabel("Seed").fill("6");
    const download = page.waitForEvent("download");
    await button(page, "Save CSV").click();
    const bytes = await (await (await download).createReadStream()).toArray();
    expect(bytes.join("")).toBe(tour("--seed 6 --format csv").text);
  });

  test("a part of a run is called that, and outlasts Back and a reload", async ({ page }) => {
    await begin(page, "Experiment");
    await choose(page, "Board", "100 × 100");
    await choose(page, "Tours", "640,000");
    await expect(page.getByText(/^\d\d+ of 640,000/)).toBeVisible();
    await button(page, "Stop").click();
    await expect(page.locator(".notice")).toContainText("only a part of the run");
    const results = page.getByRole("group", { name: "Results" });
    await expect(results).not.toContainText(/of all|no luck|95%/);
    const shown = await results.innerText();
    await shot(page, "part-of-a-run");
    for (const leave of [
      () => page.reload(),
      () =>
        button(page, "New seed")
          .click()
          .then(() => page.goBack()),
    ]) {
      await leave();
      await expect(button(page, "Go on")).toBeVisible();
      // It is not walked again, so even its times are the same.
      expect(await results.innerText()).toBe(shown);
    }
    await choose(page, "Board", "All of 5 to 40");
    await button(page, "Stop").click();
    await expect(page.locator(".unwalked").first()).toBeVisible();
    await shot(page, "part-of-a-range");
  });
});

test.describe("Watch", () => {
  const step = async (page: Page): Promise<string> => page.locator(".timeline span").innerText();

  test("the keys come back from a menu and from a field @chromium", async ({ page }) => {
    await begin(page, "Watch");
    await page.getByRole("combobox", { name: "Board" }).click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("Step 1 of 63")).toBeVisible();
    await page.getByLabel("Start (or").click();
    await page.keyboard.type("d4\n");
    await expect(page.getByText("Step 0 of 63")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("Step 1 of 63")).toBeVisible();
  });

  test("a mistyped start moves nothing", async ({ page }) => {
    await begin(page, "Watch");
    await page.getByLabel("Start (or").click();
    await page.keyboard.type("z99\n");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expectSeen(page.locator(".panel :is(.field, .button)"));
    await shot(page, "mistyped-start");
  });

  test("a pause, or a look elsewhere, keeps the step that was shown @chromium", async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await begin(page, "Watch");
    await page.getByLabel("Start (or").fill("d4");
    await choose(page, "Search", "Backtracking");
    await page.getByLabel("Speed").press("End");
    // The step is read in the same moment as the click is made.
    const leave = (control: Element): string => {
      const shown = document.querySelector(".timeline span")?.textContent ?? "";
      (control as HTMLElement).click();
      return shown;
    };
    for (const control of [button(page, "Pause"), page.getByRole("link", { name: "Check" })]) {
      const before = await step(page);
      await button(page, "Play").click();
      await expect.poll(() => step(page)).not.toBe(before);
      await page.waitForTimeout(250);
      const label = page.locator(".slider:not(.timeline) span");
      expect(await label.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
      const shown = await control.evaluate(leave);
      await visit(page, "Watch");
      await page.waitForTimeout(250);
      await expect.poll(() => step(page)).toBe(shown);
    }
  });
});

test.describe("Check", () => {
  const box = (page: Page) => page.getByLabel("Paste a tour");

  test("a remark after the last row changes nothing", async ({ page }) => {
    await begin(page, "Check");
    await box(page).fill(`${tour("solve 5").text.trimEnd()} -- is this right?`);
    await expect(page.locator(".notice.good")).toContainText("An open tour of the 5x5 board");
    await button(page, "A slip").click();
    await expect(page.locator(".notice.bad")).toContainText("16 and 17 exchanged");
    await button(page, "Bring it back").click();
    await expect(box(page)).toHaveValue(/is this right/);
  });

  test("of many walks the faulty one is shown, with its own notes alone @chromium", async ({
    page,
  }) => {
    await begin(page, "Check");
    const lists = tour("solve 5 --limit 2 --format moves").text;
    await paste(
      box(page),
      `${lists}\n${tour("solve 5 --limit 280").text}\n1 4 7 10\n8 11 2 5\n3 6 12 9\n`,
    );
    const notice = page.locator(".notice.bad");
    await expect(notice).toContainText("Walk 283: Not a tour.");
    await expect(notice).not.toContainText("The board is taken to be");
    await page.getByRole("combobox", { name: "walks" }).selectOption("1");
    await expect(notice).toContainText("The board is taken to be");
    await page.getByRole("combobox", { name: "walks" }).selectOption("283");
    await expect(page.locator(".mark.fault")).toHaveCount(2);
  });
});

test("Help says how to play, and what the marks mean", async ({ page }) => {
  await begin(page, "Help");
  await expect(page.getByRole("heading", { level: 3 })).toContainText([
    "How to play",
    "Marks on the board",
  ]);
  await page.setViewportSize({ width: 1000, height: 1200 });
  await shot(page, "help");
});
