// The main jobs in WebKit, which iPhones use. Playwright drives only its own build of that, so these go
// through WebDriver to WebKitGTK, as Debian's webkit2gtk-driver has it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import {
  Builder,
  By,
  Key,
  until,
  type WebDriver,
  type WebElementPromise,
} from "selenium-webdriver";
import { PAGE, TOP, tour } from "./fixtures";

let server: ChildProcess;
let browser: WebDriver;

async function findFreePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

test.beforeAll(async () => {
  mkdirSync(`${TOP}/target/screenshots`, { recursive: true });
  const address = `http://127.0.0.1:${await findFreePort()}`;
  server = spawn("WebKitWebDriver", [`--port=${new URL(address).port}`], { stdio: "ignore" });
  await expect(() => fetch(`${address}/status`)).toPass();
  browser = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().window().setRect({ width: 390, height: 740 });
});

test.afterAll(async () => {
  await browser.quit();
  server.kill();
});

test.beforeEach(async () => {
  await browser.get("about:blank");
  await browser.get(PAGE);
});

test.afterEach(async () => {
  const file = `${TOP}/target/screenshots/webkit-${test.info().title}.png`;
  writeFileSync(file, await browser.takeScreenshot(), "base64");
});

function find(path: string): WebElementPromise {
  return browser.wait(until.elementLocated(By.xpath(path)), 60_000, path);
}

function click(name: string): Promise<void> {
  const isNamed = `normalize-space()="${name}" or @aria-label="${name}" or starts-with(@aria-label, "${name},")`;
  return find(`//*[self::a or self::button][${isNamed}][not(@aria-disabled="true")]`).click();
}

async function expectWords(words: string): Promise<void> {
  await expect.poll(() => find("//main").getText()).toContain(words);
}

test("play", async () => {
  await click("Settings");
  await find('//option[.="5 × 5"]').click();
  for (const square of ["a1", "b3", "c5"]) await click(square);
  await click("Edit holes");
  await click("b3");
  await expectWords("That took away 2 squares");
  await browser.navigate().refresh();
  await click("Undo");
  await click("Finish it for me");
  await expectWords("A full tour!");
});

test("puzzles", async () => {
  await click("Puzzles");
  await expectWords("Easy. Fill in");
  await click("Notes");
  await find('//input[@class="entry"]').click();
  for (const key of [2, 3]) await find(`//div[@class="keypad"]/button[${key}]`).click();
  expect(await find('//input[@class="entry"]').getAttribute("aria-label")).toMatch(
    /in pencil \d+ \d+$/,
  );
  await click("Notes");
  await click("Hint");
  await expectWords("Write in");
});

test("watch", async () => {
  await click("Watch");
  await click("To the end");
  await expectWords("A full tour, which ends on");
});

test("experiment", async () => {
  await click("Experiment");
  await expectWords("Run again");
  await expectWords("63,000");
});

test("check", async () => {
  await click("Check");
  await find("//textarea").sendKeys(
    `${tour("solve 5").text.trimEnd().replaceAll("\n", Key.ENTER)} -- is this right?`,
  );
  await expectWords("An open tour of the 5x5 board");
});
