// One student: the files on one side, and on the other each item with the teacher's fields.

import { badge, fullName } from "./class-view.js";
import { ADJUST } from "./decisions.js";
import { button, dataBlock, element } from "./dom.js";
import { filesView, findingView, resultView } from "./work-view.js";

/** @import { Class, Item, Student, Work } from "./data" */
/** @import { Decisions } from "./decisions.js" */

/**
 * What every part of the view needs.
 * @typedef {object} Context
 * @property {Student} student
 * @property {Decisions} decisions
 * @property {() => void} onChange
 */

/**
 * @param {Class} graded
 * @param {number} number
 * @param {Context} outer
 * @returns {HTMLElement}
 */
export function studentView(graded, number, outer) {
  const { student, decisions } = outer;
  const work = /** @type {Work} */ (dataBlock(`work-${number}`));
  const files = filesView(work.files);
  const outOf = Math.round(graded.items.reduce((sum, item) => sum + item.outOf, 0) * 1e6) / 1e6;
  const total = element("span", { class: "total" });
  const showTotal = () => (total.textContent = `${decisions.total(student)} of ${outOf} points`);
  const onChange = () => {
    showTotal();
    outer.onChange();
  };
  showTotal();

  const cards = [...graded.items, undefined].map((item, index) => {
    const card = itemCard(item, index, work, { ...outer, onChange });
    card.addEventListener("focusin", () => files.showFor(item?.name ?? ADJUST));
    return card;
  });
  const notes = [student.sameCode ?? [], work.findings].flat().flatMap(findingView);
  return element(
    "main",
    { class: "student" },
    element(
      "h1",
      { tabindex: "-1" },
      fullName(student),
      " ",
      student.isLate && badge("warn", "late"),
      " ",
      total,
    ),
    element(
      "div",
      { class: "items" },
      notes.length > 0 && element("div", { class: "notes" }, ...notes),
      ...cards,
    ),
    files.view,
  );
}

/**
 * @param {Item | undefined} item None for the adjustment.
 * @param {number} index
 * @param {Work} work
 * @param {Context} context
 * @returns {HTMLElement}
 */
function itemCard(item, index, work, context) {
  const { student, decisions } = context;
  const verdict = student.verdicts[index];
  const result = work.results.find(({ name }) => name === item?.name);
  const card = element("section", { class: "card", id: `item-${index}`, "data-index": `${index}` });
  const onChange = () => {
    card.classList.toggle("open", decisions.isOpen(student, index));
    context.onChange();
  };
  card.classList.toggle("open", decisions.isOpen(student, index));
  card.append(
    element(
      "h2",
      {},
      item?.name ?? "Adjust the total",
      " ",
      item?.isRubric === false && badge(verdict ?? "missing"),
      " ",
      item?.isHidden && badge("missing", "hidden"),
    ),
    decisionFields(item, verdict, { ...context, onChange }),
  );
  if (item && result) card.append(resultView(item, result, verdict === "review"));
  return card;
}

/**
 * @param {Item | undefined} item
 * @param {string | undefined} verdict
 * @param {Context} context
 * @returns {HTMLElement}
 */
function decisionFields(item, verdict, { student, decisions, onChange }) {
  const name = item?.name ?? ADJUST;
  const points = element("input", {
    class: "points",
    "aria-label": `Points for ${name}`,
    autocomplete: "off",
    placeholder: gradersPoints(item, verdict),
  });
  const comment = element("textarea", {
    "aria-label": `Comment on ${name}`,
    rows: "1",
    placeholder: "Comment",
  });
  const mistake = element("p", { class: "mistake", role: "alert" });
  const reopened = element("p", { class: "reopened" });
  const decision = decisions.current(student, name);
  points.value = `${decision?.points ?? ""}`;
  comment.value = decision?.comment ?? "";

  // While the points cannot be read the item has none, so nothing half typed stands as a mark.
  function record() {
    const read = readPoints(points.value, item);
    const range = item ? `from 0 to ${item.outOf}` : "such as -2 or 0.5";
    mistake.textContent =
      read === undefined && !/^[-+.,]$/.test(points.value) ? `Give a number ${range}.` : "";
    points.setAttribute("aria-invalid", `${read === undefined}`);
    decisions.decide(student, name, read ?? null, comment.value);
    onChange();
  }
  points.addEventListener("input", record);
  comment.addEventListener("input", record);

  const outdated = decisions.outdated(student, name);
  if (outdated) {
    /** @param {boolean} keeps */
    const settle = (keeps) => {
      points.value = keeps ? `${outdated.points ?? ""}` : "";
      comment.value = keeps ? outdated.comment : "";
      record();
      reopened.remove();
      points.focus();
    };
    const said = [
      outdated.points === null ? "" : `points: ${outdated.points}`,
      outdated.comment && `“${outdated.comment}”`,
    ];
    reopened.append(
      `The files have changed since your decision (${said.filter(Boolean).join("; ")}). `,
      button("Keep it", () => settle(true)),
      " ",
      button("Drop it", () => settle(false)),
    );
  }
  const unit = element("span", {}, item ? `of ${item.outOf}` : "points");
  return element(
    "div",
    {},
    reopened,
    element("div", { class: "fields" }, points, unit, comment),
    mistake,
  );
}

/**
 * What an item has while the teacher gives it nothing.
 * @param {Item | undefined} item
 * @param {string | undefined} verdict
 * @returns {string}
 */
function gradersPoints(item, verdict) {
  if (verdict === "review") return "";
  return item && (verdict === "pass" || verdict === "warn") ? `${item.outOf}` : "0";
}

/**
 * `null` for an empty field, and `undefined` for what are no points for this item.
 * @param {string} text
 * @param {Item | undefined} item
 * @returns {number | null | undefined}
 */
function readPoints(text, item) {
  const typed = text.trim().replace(",", ".").replace("\u2212", "-");
  if (typed === "") return null;
  if (!/^[-+]?(\d{1,6}\.?\d{0,6}|\.\d{1,6})$/.test(typed)) return undefined;
  const points = Number(typed);
  return item && (points < 0 || points > item.outOf) ? undefined : points;
}
