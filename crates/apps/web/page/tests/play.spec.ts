import { button, chooseOther, expect, field, open, square, test, tour } from "./fixtures";

test("moves are made, refused, undone and redone", async ({ page }) => {
  await open(page, "");
  const status = page.getByRole("status");
  await square(page, "a1").click();
  await expect(status).toHaveText("The knight is on a1. It can go to b3 or c2.");
  await square(page, "b2").click();
  await expect(status).toHaveText("b2 is not a knight's move from a1.");
  await square(page, "b3").click();
  await square(page, "a1").click();
  await expect(status).toContainText("a1 has been visited");
  await page.getByLabel("Show each square's exits").check();
  await expect(square(page, "d4")).toHaveAccessibleName("d4, legal move, 7 exits");
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Redo").click();
  expect(await field(page, "moves")).toBe("a1-b3");
  await button(page, "Start again").click();
  await square(page, "h8").click();
  await expect(button(page, "Redo")).toBeDisabled();
});

test("the keyboard alone plays a game", async ({ page }) => {
  await open(page, "#play?board=5");
  while (!(await page.locator(".grid :focus").count())) await page.keyboard.press("Tab");
  for (const key of [
    "ArrowUp",
    "ArrowDown",
    "ArrowDown",
    "End",
    "Home",
    "Enter",
    "n",
    "n",
    "Space",
    "u",
    "r",
  ]) {
    await page.keyboard.press(key);
  }
  expect(await field(page, "moves")).toBe("a3-b5");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("h");
  await expect(page.getByText(/^Try \w\d: a full tour/)).toBeVisible();
  expect(await field(page, "moves")).toBe("a3");
});

test.describe("on a phone @chromium", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("hints lead to a full tour, around a hole", async ({ page }) => {
    await open(page, "#play?board=5&goal=closed");
    await button(page, "Edit holes").tap();
    await square(page, "a1").tap();
    await button(page, "Edit holes").tap();
    for (let move = 0; move < 24; move++) {
      await button(page, "Hint").tap();
      await page.getByRole("button", { name: /, hint$/ }).tap();
    }
    await expect(page.getByRole("status")).toContainText("A closed tour!");
    await page.getByRole("link", { name: /^Describe/ }).tap();
    await expect(page.getByText("A closed tour of the 5x5 board with a hole")).toBeVisible();
  });
});

test("a hopeless walk is explained, taken back and finished", async ({ page }) => {
  await open(page, "#play?goal=closed&moves=a1-b3-d4-c2-e3-g4");
  await button(page, "Can I finish?").click();
  await expect(page.locator(".notice")).toContainText("No move leads to or from a1.");
  await button(page, "Go back to d4").click();
  await expect(square(page, "d4")).toBeFocused();
  await button(page, "Finish it for me").click();
  await expect(page.getByRole("status")).toContainText("A closed tour!");
  expect(await field(page, "moves")).toMatch(/^a1-b3-d4-/);
  expect(tour("check", await field(page, "moves")).text).toContain(
    "A closed tour of the 8x8 board",
  );
  await page.goBack();
  await expect(page.getByText("3 of 64 squares")).toBeVisible();
});

test("another piece and surface have their own moves", async ({ page }) => {
  await open(page, "");
  await chooseOther(page, "Board", "5x6");
  await chooseOther(page, "Piece", "2,3");
  await button(page, "Hint").click();
  await expect(page.getByText("This board has no such tour.")).toBeVisible();
  await page.getByRole("combobox", { name: "Edges" }).selectOption("Torus");
  await button(page, "Finish it for me").click();
  await page.getByRole("link", { name: /^Describe/ }).click();
  await expect(page.getByText("zebra's tour of the 5x6 torus")).toBeVisible();
});

test("a setting that is refused loses nothing", async ({ page }) => {
  await open(page, "#play?moves=a1");
  for (const [board, cause] of [
    ["51", "from 1 to 50"],
    ["0", "from 1 to 50"],
    ["5 by 6", "such as 8 or 5x6"],
  ] as const) {
    await chooseOther(page, "Board", board);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await field(page, "moves")).toBe("a1");
});

test("a start from which there is no tour is the reason, however far the walk has gone", async ({
  page,
}) => {
  const [, reason = ""] = /No tour\. ([^(]+)/.exec(tour("solve 5 --from b1").notes) ?? [
    "",
    "no reason",
  ];
  await open(page, "#play?board=5&moves=b1-c3");
  await button(page, "Can I finish?").click();
  const notice = page.locator(".notice");
  await expect(notice).toContainText(`No such tour starts on b1. ${reason}`);
  const said = await notice.innerText();
  const next = page.getByRole("button", { name: /legal move/ }).first();
  while (await next.count()) await next.click();
  await expect(page.getByRole("status")).toContainText("stuck");
  await expect(notice).toHaveText(said, { useInnerText: true });
});

test("a verdict outlasts a second tap, and a piece is named and drawn", async ({ page }) => {
  await open(page, "#play?board=3x4&moves=a3");
  await button(page, "Finish it for me").click();
  await expect(page.getByRole("status")).toContainText("A full tour!");
  await square(page, "b2").click();
  await expect(page.getByRole("status")).toContainText("A full tour!");
  await open(page, "#play?piece=antelope&moves=a1");
  await square(page, "a2").click();
  await expect(page.getByRole("status")).toHaveText("a2 is not an antelope's move from a1.");
  await expect(
    page.getByRole("img", { name: "It leaps 4 one way and 3 the other." }).locator("circle"),
  ).toHaveCount(8);
});
