// What a student handed in, and what the grader saw of it.

import { button, download, element } from "./dom.js";

/** @import { HandedInFile, Item, Result } from "./data" */

/**
 * The files, one at a time.
 * @param {HandedInFile[]} files
 * @returns {{ view: HTMLElement, showFor: (item: string) => void }}
 */
export function filesView(files) {
  const sorted = files.toSorted((one, other) => Number(other.isSource) - Number(one.isSource));
  const shown = element("div", {
    class: "file",
    tabindex: "0",
    role: "region",
    "aria-label": "The file",
  });
  const tabs = sorted.map((file) => button(file.name, () => show(file)));
  /** @type {HandedInFile | undefined} */
  let current;

  /** @param {HandedInFile | undefined} file */
  function show(file) {
    if (file !== undefined && file === current) return;
    current = file;
    for (const [index, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", `${sorted[index] === file}`);
    shown.replaceChildren(file ? fileContent(file) : element("p", {}, "No file was handed in."));
    shown.scrollTop = 0;
  }

  /**
   * Shows the file that is named as an item is: REPORT.txt for "report", or brute.cc for "brute".
   * @param {string} item
   */
  function showFor(item) {
    const named = sorted.find((file) => file.name.toLowerCase().includes(item.toLowerCase()));
    if (named) show(named);
  }

  show(sorted[0]);
  const view = element(
    "section",
    { class: "files", "aria-label": "Files" },
    element("div", { class: "tabs" }, ...tabs),
    shown,
  );
  return { view, showFor };
}

/**
 * @param {HandedInFile} file
 * @returns {HTMLElement}
 */
function fileContent({ name, isSource, text, base64 }) {
  if (text !== undefined && isSource) {
    const code = text.replaceAll("\r\n", "\n").replace(/\n$/, "");
    const numbers = code.split("\n").map((_, index) => index + 1);
    const margin = element("pre", { class: "numbers", "aria-hidden": "true" }, numbers.join("\n"));
    return element("div", { class: "code" }, margin, element("pre", {}, code));
  }
  if (text !== undefined) return element("pre", { class: "prose" }, text);
  if (base64 === undefined) {
    return element(
      "p",
      {},
      "It is a compiled program, or too large to show. --unpack writes the files out.",
    );
  }
  // The type is never the student's choice, so no file can run as a page.
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const openAsPdf = () =>
    window.open(URL.createObjectURL(new Blob([bytes], { type: "application/pdf" })));
  const save = () =>
    download(name.replace(/.*\//, ""), new Blob([bytes], { type: "application/octet-stream" }));
  const isPdf = base64.startsWith(btoa("%PD"));
  return element(
    "p",
    {},
    "It is not plain text. ",
    isPdf && button("Open the PDF", openAsPdf),
    " ",
    button("Save the file", save),
  );
}

/**
 * A finding. Its indented lines are a board or a quotation, and keep their columns.
 * @param {string} finding
 * @returns {HTMLElement[]}
 */
export function findingView(finding) {
  return finding.split(/\n\n+/).map((paragraph) => {
    const keepsColumns = /^ {2}| \|/m.test(paragraph);
    return keepsColumns
      ? element("pre", { tabindex: "0" }, paragraph)
      : element("p", {}, paragraph);
  });
}

/**
 * A case's findings and method, and behind a fold its input and whole output.
 * @param {Item} item
 * @param {Result} result
 * @param {boolean} isUnfolded
 * @returns {HTMLElement}
 */
export function resultView(item, result, isUnfolded) {
  const texts = [["Arguments", item.args], ["Input", item.input], ...result.outputs].filter(
    ([, text]) => text,
  );
  const fold = element(
    "details",
    isUnfolded ? { open: "" } : {},
    element(
      "summary",
      {},
      result.outputs.length > 0 ? "Input and output" : "Input (there was no output)",
    ),
    ...texts.flatMap(([title, text]) => [
      element("h3", {}, title),
      element("pre", { tabindex: "0" }, text),
    ]),
  );
  return element(
    "div",
    { class: "result" },
    ...result.findings.flatMap(findingView),
    result.method.length > 0 && element("p", { class: "method" }, result.method.join(" ")),
    texts.length > 0 && fold,
  );
}
