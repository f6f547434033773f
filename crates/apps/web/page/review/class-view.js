// The first screen: who needs a decision, and which cases most students failed.

import { counted, element } from "./dom.js";

/** @import { Class, Student } from "./data" */
/** @import { Decisions } from "./decisions.js" */

/**
 * @param {Class} graded
 * @param {Decisions} decisions
 * @returns {HTMLElement}
 */
export function classView(graded, decisions) {
  const all = [...graded.students.entries()];
  const waiting = all.filter(([, student]) => decisions.openItems(student).length > 0);
  const settled = all.filter(([, student]) => decisions.openItems(student).length === 0);
  return element(
    "main",
    { class: "class" },
    element("h1", { tabindex: "-1" }, graded.title),
    element(
      "p",
      {},
      `${counted(all.length, "submission")}. `,
      waiting.length > 0
        ? `${waiting.length} of them ${waiting.length === 1 ? "needs" : "need"} a decision. Press N to begin.`
        : "None needs a decision. Save the marks, and give them to tour grade with --marks.",
    ),
    graded.findings.length > 0 && notes(graded.findings),
    failures(graded),
    waiting.length > 0 && studentTable("Waiting for a decision", waiting, graded, decisions),
    settled.length > 0 && studentTable("Settled", settled, graded, decisions),
  );
}

/**
 * A student's name, with the id if that says more.
 * @param {Student} student
 * @returns {string}
 */
export function fullName(student) {
  return student.id === student.name ? student.name : `${student.name} (${student.id})`;
}

/**
 * @param {string} verdict
 * @param {string} label
 * @returns {HTMLElement}
 */
export function badge(verdict, label = verdict) {
  return element("span", { class: `badge ${verdict}` }, label);
}

/**
 * @param {string[]} findings
 * @returns {HTMLElement}
 */
function notes(findings) {
  const list = element("ul", {}, ...findings.map((finding) => element("li", {}, finding)));
  return element("section", { class: "notes" }, element("h2", {}, "For your eyes only"), list);
}

/**
 * @param {Class} graded
 * @returns {HTMLElement}
 */
function failures(graded) {
  const size = graded.students.length;
  const rows = [...graded.items.entries()]
    .filter(([, item]) => !item.isRubric)
    .map(([index, item]) => {
      const failed = graded.students.filter((student) => student.verdicts[index] === "fail");
      return { name: item.name, failed: failed.length };
    })
    .sort((one, other) => other.failed - one.failed)
    .map(({ name, failed }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        element(
          "td",
          {},
          element("progress", { value: `${failed}`, max: `${size}`, "aria-label": name }),
        ),
        element("td", {}, `${failed} of ${size} failed`),
      ),
    );
  const table = element("table", { class: "failures" }, element("tbody", {}, ...rows));
  return element("section", {}, element("h2", {}, "What most students failed"), table);
}

/**
 * @param {string} title
 * @param {[number, Student][]} students
 * @param {Class} graded
 * @param {Decisions} decisions
 * @returns {HTMLElement}
 */
function studentTable(title, students, graded, decisions) {
  const outOf = Math.round(graded.items.reduce((sum, item) => sum + item.outOf, 0) * 1e6) / 1e6;
  const headings = ["Student", "Points", ...graded.items.map((item) => item.name)];
  const rows = students.map(([number, student]) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element("a", { href: `#${number}` }, fullName(student)),
        " ",
        student.isLate && badge("warn", "late"),
      ),
      element("td", {}, `${decisions.total(student)} of ${outOf}`),
      ...graded.items.map((item, index) => {
        const points = decisions.current(student, item.name)?.points;
        if (decisions.isOpen(student, index)) return element("td", {}, badge("review", "open"));
        if (typeof points === "number") return element("td", {}, badge("decided", `${points}`));
        return element("td", {}, badge(student.verdicts[index] ?? "missing"));
      }),
    ),
  );
  const head = element(
    "tr",
    {},
    ...headings.map((heading) => element("th", { scope: "col" }, heading)),
  );
  const table = element(
    "table",
    { class: "students" },
    element("thead", {}, head),
    element("tbody", {}, ...rows),
  );
  return element(
    "section",
    {},
    element("h2", {}, `${title} (${students.length})`),
    element("div", { class: "wide" }, table),
  );
}
