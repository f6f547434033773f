// The review page: its bar, its keys, and which view is shown. The address holds that: `#3` is the
// fourth student, and `#3.1` that student's second item.

import { classView } from "./class-view.js";
import { Decisions } from "./decisions.js";
import { button, counted, dataBlock, download, element } from "./dom.js";
import { studentView } from "./student-view.js";

/** @import { Class } from "./data" */

const graded = /** @type {Class} */ (dataBlock("class"));
const decisions = new Decisions(graded);
/** Each student has a place for each item, and one for the adjustment. */
const PLACES = graded.items.length + 1;

const standing = element("span", { class: "standing", role: "status" });
const bar = element(
  "header",
  {},
  button("Class", () => go(""), { title: "C" }),
  button("Previous student", () => step(-1), { title: "K" }),
  button("Next student", () => step(1), { title: "J" }),
  button("Next open item", nextOpenItem, { title: "N, or Enter in a field" }),
  standing,
  button("Save marks.csv", save, { class: "primary", title: "Ctrl+S" }),
);
const keys = element(
  "footer",
  {},
  "Enter or N: next open item. Tab: comment. Shift+Enter: new line. Esc: leave a field. J, K: next and previous student. C: class. Ctrl+S: save.",
);

/** The student who is shown. */
let shownStudent = -1;

/** @returns {[number, number]} The student and the item in the address, or -1 for none. */
function place() {
  const [student = "", item = ""] = location.hash.slice(1).split(".");
  const number = graded.students[Number.parseInt(student)] ? Number.parseInt(student) : -1;
  return [number, item === "" ? -1 : Number.parseInt(item)];
}

/** @param {string} address */
function go(address) {
  location.hash = address;
  // At once, so that the next key already reaches the new field.
  show();
}

/** @param {boolean} mustRedraw */
function show(mustRedraw = false) {
  const [number, item] = place();
  const student = graded.students[number];
  if (mustRedraw || number !== shownStudent) {
    shownStudent = number;
    const view = student
      ? studentView(graded, number, { student, decisions, onChange: showStanding })
      : classView(graded, decisions);
    document.querySelector("main")?.remove();
    bar.after(view);
    document.title = `${student?.name ?? "Review"} · ${graded.title}`;
    view.querySelector("h1")?.focus();
  }
  const card = document.getElementById(`item-${item}`);
  if (card && !card.contains(document.activeElement)) {
    card.scrollIntoView({ block: "start" });
    card.querySelector("input")?.focus({ preventScroll: true });
    card.querySelector("input")?.select();
  }
  showStanding();
}

function showStanding() {
  const open = graded.students.reduce(
    (sum, student) => sum + decisions.openItems(student).length,
    0,
  );
  const unsaved = decisions.areKept
    ? "Changes are kept in this browser, but not yet saved."
    : "This browser does not keep your changes. Save them before you leave.";
  standing.textContent = `${counted(open, "open item")}. ${decisions.areSaved() ? "" : unsaved}`;
}

/** @param {number} by */
function step(by) {
  const next = shownStudent + by;
  go(graded.students[next] ? `${next}` : "");
}

/** Goes on from the item that has the focus, round the whole class, and at last to the first screen. */
function nextOpenItem() {
  const focused = document.activeElement?.closest(".card")?.getAttribute("data-index");
  const here = shownStudent < 0 ? -1 : shownStudent * PLACES + Number(focused ?? place()[1]);
  const all = graded.students.length * PLACES;
  for (let ahead = 1; ahead <= all; ahead++) {
    const next = (here + ahead) % all;
    const number = Math.floor(next / PLACES);
    const student = graded.students[number];
    if (student && decisions.isOpen(student, next % PLACES)) {
      go(`${number}.${next % PLACES}`);
      return;
    }
  }
  go("");
}

function save() {
  download("marks.csv", new Blob([decisions.asCsv()], { type: "text/csv" }));
  decisions.noteSaving();
  showStanding();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(event) {
  const { target, key } = event;
  if (event.isComposing || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key === "s" ? save : undefined;
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    if (key === "Escape") return () => target.blur();
    if (key !== "Enter" || event.shiftKey) return undefined;
    /** @type {HTMLElement | null | undefined} */
    const mistyped = target.closest(".card")?.querySelector("[aria-invalid=true]");
    return mistyped ? () => mistyped.focus() : nextOpenItem;
  }
  /** @type {Record<string, () => void>} */
  const actions = { n: nextOpenItem, j: () => step(1), k: () => step(-1), c: () => go("") };
  return actions[key.toLowerCase()];
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
});
window.addEventListener("hashchange", () => show());
window.addEventListener("storage", () => {
  decisions.readStorage();
  show(true);
});
window.addEventListener("beforeunload", (event) => {
  if (!decisions.areKept && !decisions.areSaved()) event.preventDefault();
});
document.body.append(bar, keys);
show(true);
