import type { Page } from "@playwright/test";
import { button, chooseOther, expect, field, open, square, test, tour } from "./fixtures";

/** What `tour puzzle 5 --seed 1` sets. */
const PUZZLE = "#puzzles?board=5&givens=d2.1-b5.16-c2.20-a5.25";

/** The puzzle on the page, as a board file. */
async function boardFile(page: Page): Promise<string> {
  return page
    .getByRole("row")
    .evaluateAll((rows) =>
      rows
        .map((row) => [...row.querySelectorAll("input")].map(({ value }) => value || ".").join(" "))
        .join("\n"),
    );
}

for (const grade of ["Easy", "Medium", "Hard", "Expert"]) {
  test(`a fresh ${grade} puzzle has that grade, and hints solve it`, async ({ page }) => {
    await open(page, "#puzzles");
    await page.getByRole("combobox", { name: "Grade" }).selectOption(grade);
    await expect(page.locator(".instructions")).toContainText(`${grade}. Fill in`);
    const puzzle = await boardFile(page);
    const { text, notes } = tour("solve - --explain --unique", puzzle);
    expect(notes).toContain(`Its grade is ${grade.toLowerCase()}.`);
    for (const blank of puzzle.matchAll(/\./g)) {
      await button(page, "Hint").click();
      await expect(page.locator(".notice"), `${blank.index}`).toContainText(/\d+ is on \w\d[:,] /);
      await button(page, /^Write in/).click();
    }
    await expect(page.getByText("Solved!")).toBeVisible();
    expect((await boardFile(page)).split(/\s+/)).toEqual(text.trim().split(/\s+/));
  });
}

test("numbers are typed, checked, and kept in the address", async ({ page }) => {
  await open(page, PUZZLE);
  const solution = tour("solve -", await boardFile(page))
    .text.trim()
    .split(/\s+/);
  await square(page, "a5").click();
  for (const key of [
    "7",
    "ArrowRight",
    "ArrowRight",
    ...(solution[2] ?? "").split(""),
    "ArrowDown",
    "x",
    "2",
    "2",
  ]) {
    await page.keyboard.press(key);
  }
  await page.reload();
  expect(await field(page, "entries")).toBe(`c5.${solution[2] ?? ""}-c4.22`);
  await button(page, "Check").click();
  await expect(page.locator(".notice")).toHaveText("1 wrong number, struck through: c4.");
  await square(page, "c4").fill("16");
  await expect(square(page, "c4")).toHaveAttribute("aria-invalid", "true");
  await square(page, "c4").fill("");
  await button(page, "Check").click();
  await expect(page.locator(".notice")).toHaveText("Nothing is wrong so far. 20 squares to go.");
  await button(page, "New puzzle").click();
  await page.goBack();
  await expect(square(page, "c5")).toHaveValue(solution[2] ?? "");
});

test("the printed page has the puzzle and its rules, and no controls @chromium", async ({
  page,
}) => {
  await open(page, PUZZLE);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await button(page, "Print").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText("Fill in the numbers from 1 to 25")).toBeVisible();
  for (const landscape of [false, true]) {
    expect(
      (await page.pdf({ landscape })).toString("latin1").match(/\/Type \/Page\b/g),
    ).toHaveLength(1);
  }
});

test("a long setting shows its progress, and can be stopped", async ({ page }) => {
  await open(page, "#puzzles?board=30&grade=hard");
  await expect(page.locator(".busy")).toContainText(/\d steps/);
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped before there was an answer.")).toBeVisible();
  await chooseOther(page, "Board", "31");
  await expect(page.getByRole("alert")).toContainText("limit of 900 squares");
  await chooseOther(page, "Board", "3");
  await expect(page.getByRole("alert")).toContainText("This board has no tour.");
});

test("a number that is typed after a tap is a new number", async ({ page }) => {
  await open(page, PUZZLE);
  for (const number of ["18", "19", "2", "1"]) {
    await square(page, "c3").click();
    await page.keyboard.type(number);
    await expect(square(page, "c3")).toHaveValue(number);
  }
});

test("numbers and moves are pencilled in and rubbed out", async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, "Notes").click();
  await square(page, "c3").click();
  await page.keyboard.type("17 2 9 17 ");
  await expect(square(page, "c3")).toHaveAccessibleName("c3, in pencil 2 9");
  await button(page, "Lines").click();
  for (const name of ["a1", "b3", "e1", "d3", "b3", "a1", "a1", "a2"])
    await square(page, name).click();
  await expect(page.locator(".notice")).toHaveText("a2 and a1 are not a knight's move apart.");
  await page.reload();
  await expect(page.locator(".notes text")).toHaveText(["2", "9"]);
  expect([await field(page, "lines"), await field(page, "entries")]).toEqual(["d3.e1", ""]);
});

test("only a puzzle that was solved is called solved", async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, "Show the solution").click();
  await page.reload();
  await expect(page.locator(".notice")).toContainText("This is the solution.");
  const right = await square(page, "c3").inputValue();
  await square(page, "c3").fill("1");
  await expect(page.locator(".notice")).toContainText("Every square is filled, but");
  await square(page, "c3").press("Space");
  await square(page, "c3").fill(right);
  await expect(page.locator(".notice")).toContainText("This is the solution.");
});
