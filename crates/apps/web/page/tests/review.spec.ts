// The review page, from the command that writes it to the marks that it saves.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type axe from "axe-core";
import { expect, test, TOP } from "./fixtures";

const ASSIGNMENT = `
title = "No <b>tour</b>"
run = "sh answer.sh"
[[case]]
name = "three"
stdin = "3\\n"
board = "3"
expect = "none"
points = 6
[[rubric]]
name = "report"
points = 4
`;
const MARKUP = "</script><img src=x onerror=alert(1)><!--";

let folder = "";

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "review-"));
  write("task.toml", ASSIGNMENT);
  write("class/=one/answer.sh", `echo 'There is no tour. ${MARKUP}'`);
  write("class/=one/REPORT.txt", `A report. ${MARKUP}`);
  write("class/two/answer.sh", "echo Hello.");
});

test.afterEach(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

function grade(...options: string[]): string {
  const args = ["grade", "--assignment", "task.toml", "--class", "class", ...options];
  const run = spawnSync(`${TOP}/target/release/tour`, args, { cwd: folder, encoding: "utf8" });
  expect(run.status, run.stderr).toBeLessThan(2);
  return run.stdout;
}

async function review(page: Page, ...options: string[]): Promise<void> {
  write("tour.html", grade("--format", "html", ...options));
  await page.goto("about:blank");
  await page.goto(pathToFileURL(join(folder, "tour.html")).href);
}

async function saveMarks(page: Page): Promise<string> {
  const saving = page.waitForEvent("download");
  await page.keyboard.press("Control+s");
  await (await saving).saveAs(join(folder, "marks.csv"));
  return readFileSync(join(folder, "marks.csv"), "utf8");
}

async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await (/^(Enter|Tab|Escape)$/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
  }
}

test("a class is marked by keyboard, and the command agrees @chromium", async ({ page }) => {
  await review(page);
  await expect(page.getByRole("status")).toContainText("3 open items");
  await type(page, "n", "9", "Enter");
  await expect(page.getByText("Give a number from 0 to 4.")).toBeVisible();
  await page.keyboard.press("Backspace");
  await type(page, "3,5", "Tab", '-Clear, "good"', "Enter", "2");
  await page.reload();
  await expect(page.getByLabel("Points for three")).toHaveValue("2");
  await type(page, "Enter", "0");
  await page.getByLabel("Points for adjust").fill("-1");
  await type(page, "Enter");
  await expect(page.getByRole("row", { name: "=one 9.5 of 10" })).toBeVisible();
  await expect(page.getByRole("row", { name: "two 1 of 10" })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("not yet saved");

  expect(await saveMarks(page)).toContain(`'=one,report,3.5,"'-Clear, ""good""",f`);
  await expect(page.getByRole("status")).toHaveText("0 open items.");
  expect(JSON.parse(grade("--marks", "marks.csv", "--format", "json"))).toMatchObject({
    submissions: [
      { points: 9.5, pending: 0, rubric: [{ comment: '-Clear, "good"' }] },
      { points: 1, pending: 0 },
    ],
  });
});

test("decisions outlast a rerun, unless the files have changed @chromium", async ({ page }) => {
  write("marks.csv", "id,item,points,comment\ntwo,report,1,Thin.\n");
  await review(page, "--marks", "marks.csv", "--only", "=one");
  await type(page, "n", "4");
  await review(page, "--marks", "marks.csv", "--only", "=one");
  expect(await saveMarks(page)).toMatch(/'=one,report,4,,f\w+\r\ntwo,report,1,Thin\.,\r\n/);

  write("class/=one/REPORT.txt", "Another report.");
  await review(page, "--marks", "marks.csv");
  await type(page, "n");
  await expect(page.getByText("changed since your decision (points: 4)")).toBeVisible();
  await expect(page.getByLabel("Points for report")).toHaveValue("");
  await page.getByRole("button", { name: "Keep it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("10 of 10");
});

test("a student's text stays text, on screens that anyone can read", async ({ page }) => {
  const audit = async (): Promise<void> => {
    const source = readFileSync(
      createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
      "utf8",
    );
    await page.evaluate(source);
    const faults = await page.evaluate(async () => {
      const results = await (window as unknown as { axe: typeof axe }).axe.run();
      return results.violations.map((violation) => violation.id);
    });
    expect(faults).toEqual([]);
  };
  await review(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No <b>tour</b>");
  await audit();
  await page.getByRole("link", { name: "=one" }).click();
  await expect(page.getByRole("region", { name: "The file" })).toContainText(MARKUP);
  await page.getByText("Input and output").click();
  await expect(page.locator("details")).toContainText(`There is no tour. ${MARKUP}`);
  await page.getByLabel("Points for report").click();
  await expect(page.getByRole("region", { name: "The file" })).toHaveText(`A report. ${MARKUP}`);
  await expect(page.locator("img")).toHaveCount(0);
  await audit();
});
