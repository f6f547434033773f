// Any change is undone in one step, and what is shown belongs to what is in force.

import type { Page } from "@playwright/test";
import {
  button,
  choose,
  chooseOther,
  expect,
  field,
  open,
  paste,
  square,
  test,
  tour,
  visit,
} from "./fixtures";

/** Each action changes these fields. One Undo takes it back, even after a look at another screen. */
async function expectUndoable(
  page: Page,
  [screen, address]: [string, string],
  names: string[],
  actions: (() => Promise<unknown>)[],
): Promise<void> {
  const state = async (): Promise<string> =>
    (await Promise.all(names.map((name) => field(page, name)))).join(" ");
  for (const action of actions) {
    await open(page, address);
    const before = await state();
    await action();
    await expect.poll(state).not.toBe(before);
    const after = await state();
    await visit(page, "Check");
    await visit(page, screen);
    await button(page, "Undo").click();
    await expect.poll(state, String(action)).toBe(before);
    await button(page, "Redo").click();
    await expect.poll(state).toBe(after);
  }
}

test("each change to a walk is one step to undo", async ({ page }) => {
  const dig = async (name: string): Promise<void> => {
    await button(page, "Edit holes").click();
    await square(page, name).click();
  };
  const game = "#play?holes=h1-h2&moves=a1-b3-c5";
  await expectUndoable(
    page,
    ["Play", game],
    ["moves", "holes", "board", "piece", "edges", "goal"],
    [
      () => square(page, "e6").click(),
      () => dig("b3"),
      () => button(page, "Finish it for me").click(),
      () => button(page, "Start again").click(),
      () => button(page, "Fill all holes").click(),
      () => choose(page, "Piece", "Zebra"),
      () => choose(page, "Board", "6 × 6"),
      () => choose(page, "Edges", "Torus"),
    ],
  );
  await open(page, game);
  await dig("d4");
  await choose(page, "Edges", "Torus");
  expect(await field(page, "moves")).toBe("a1-b3-c5");
});

test("each change to a puzzle is one step to undo", async ({ page }) => {
  const type = async (text: string): Promise<void> => {
    await square(page, "c3").click();
    await page.keyboard.type(text);
  };
  const untilSet = (action: Promise<unknown>) =>
    action.then(() => expect(button(page, "Hint")).toBeEnabled());
  const puzzle = "#puzzles?board=5&entries=a1.3&notes=b1.4&givens=d2.1-b5.16-c2.20-a5.25";
  await expectUndoable(
    page,
    ["Puzzles", puzzle],
    ["entries", "notes", "givens", "grade"],
    [
      () => type("18"),
      () =>
        button(page, "Notes")
          .click()
          .then(() => type("18")),
      () => button(page, "Clear").click(),
      () => button(page, "Show the solution").click(),
      () => untilSet(button(page, "New puzzle").click()),
      () => untilSet(choose(page, "Grade", "Medium")),
    ],
  );
});

test("an experiment outlasts a change of screen, stopped or running", async ({ page }) => {
  const walked = async (): Promise<number> =>
    Number(await page.locator("progress").getAttribute("value"));
  await open(page, "#experiment?tours=1000000000000");
  await expect.poll(walked).toBeGreaterThan(200_000);
  await visit(page, "Play");
  await visit(page, "Experiment");
  expect(await walked()).toBeGreaterThan(200_000);
  await button(page, "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
  const stopped = await walked();
  await visit(page, "Play");
  await visit(page, "Experiment");
  expect([await walked(), Number(await field(page, "stopped"))]).toEqual([stopped, stopped]);

  await open(page, "#experiment?tours=1000000000000&stopped=999999999");
  await button(page, "Stop").click();
  await expect(button(page, "Go on")).toBeVisible();
  expect(await field(page, "stopped")).toBe("999999999");
});

test("a key that comes while a position is being restored goes on from it", async ({ page }) => {
  await open(page, "#watch?board=30&left=backtrack&step=60000000");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Step 60,000,001")).toBeVisible();
});

test("a field shows what is in force", async ({ page }) => {
  await open(page, "#play");
  await chooseOther(page, "Board", "6");
  await expect(page.getByRole("combobox", { name: "Board" })).toHaveValue("6");
  await choose(page, "Piece", "Other…");
  await expect(page.getByLabel("Piece, such as")).toHaveValue("knight");
  await chooseOther(page, "Piece", "horse");
  await expect(page.getByRole("alert")).toContainText("“knight” still holds");
  await open(page, "#check?piece=zebra&board=3");
  await button(page, "A tour").click();
  await expect(page.locator(".notice.good")).toContainText("A closed tour");
});

test("a verdict belongs to the text beside it", async ({ page }) => {
  const [right, wrong] = ["1 4 7 10\n8 11 2 5\n3 6 9 12\n\n", "1 4 7 10\n8 11 2 5\n3 6 12 9\n"];
  const [box, notice] = [page.locator("textarea.source"), page.locator(".notice")];
  await open(page, "#check");
  await box.fill(right + wrong);
  await expect(page.locator(".notice.bad")).toContainText("Of 2 walks, 1 is not a tour.");
  const during = await box.evaluate(async (element: HTMLTextAreaElement) => {
    element.value += "\nBy me";
    element.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelectorAll(".notice").length;
  });
  expect(during).toBe(0);
  await expect(notice).toContainText("Walk 2: Not a tour.");
  await box.fill(right);
  await expect(page.locator(".notice.good")).toContainText("An open tour");
});

test("a long paste is added to the text that was there @chromium", async ({ page }) => {
  await open(page, "#check");
  const box = page.locator("textarea.source");
  await box.fill(`${tour("solve 5").text}\n`);
  for (const [side, headline] of [
    [70, "All 2 walks"],
    [6, "All 3 walks"],
  ] as const) {
    await paste(box, tour(`solve ${side}`).text);
    await expect(page.locator(".notice.good")).toContainText(headline);
  }
});
