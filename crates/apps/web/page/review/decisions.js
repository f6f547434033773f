// The teacher's decisions: those of the marks file, and over them the edits made on this page.
// The points are reckoned as in grader/src/grade.rs.

/** @import { Class, Decision, Student } from "./data" */

export const ADJUST = "adjust";

export class Decisions {
  /** @type {Map<string, Decision>} */
  #rows = new Map();
  /** @type {Class} */
  #class;
  /** What the keys of this page's edits begin with, in the browser's storage. */
  #prefix;
  /** The marks file as it was last saved, or as the page came with it. */
  #saved;
  /** Whether the browser keeps the edits. */
  areKept = true;

  /** @param {Class} graded */
  constructor(graded) {
    this.#class = graded;
    // Edits belong to an assignment and to the marks file that they were made over. So a page that
    // is made again keeps them, while a changed marks file is never overruled by old edits.
    this.#prefix = `tour-review ${hash(JSON.stringify([graded.title, graded.items, graded.marks]))} `;
    for (const row of graded.marks ?? []) this.#rows.set(keyOf(row.id, row.item), row);
    this.#saved = hash(this.asCsv());
    this.readStorage();
  }

  /**
   * Takes in the edits that were made before a reload, or in another tab.
   * @returns {void}
   */
  readStorage() {
    try {
      for (const student of this.#class.students) {
        for (const item of [...this.#class.items.map(({ name }) => name), ADJUST]) {
          const key = keyOf(student.id, item);
          const stored = localStorage.getItem(this.#prefix + key);
          if (stored !== null) this.#rows.set(key, parsedDecision(stored));
        }
      }
      this.#saved = localStorage.getItem(this.#prefix + "saved") ?? this.#saved;
    } catch {
      this.areKept = false;
    }
  }

  /**
   * The decision that holds, if there is one.
   * @param {Student} student
   * @param {string} item
   * @returns {Decision | undefined}
   */
  current(student, item) {
    const row = this.#rows.get(keyOf(student.id, item));
    return row && !this.outdated(student, item) ? row : undefined;
  }

  /**
   * A decision that was made on other files than the student has now.
   * @param {Student} student
   * @param {string} item
   * @returns {Decision | undefined}
   */
  outdated(student, item) {
    const row = this.#rows.get(keyOf(student.id, item));
    return row && !isEmpty(row) && row.files !== "" && row.files !== student.files
      ? row
      : undefined;
  }

  /**
   * @param {Student} student
   * @param {string} item
   * @param {number | null} points
   * @param {string} comment
   * @returns {void}
   */
  decide(student, item, points, comment) {
    const row = { id: student.id, item, points, comment, files: student.files };
    this.#rows.set(keyOf(student.id, item), row);
    this.#store(keyOf(student.id, item), JSON.stringify(row));
  }

  /**
   * Whether an item waits for the teacher. The index after the last item's is the adjustment's.
   * @param {Student} student
   * @param {number} index
   * @returns {boolean}
   */
  isOpen(student, index) {
    const item = this.#class.items[index];
    const name = item?.name ?? ADJUST;
    if (item?.outOf === 0) return false;
    if (typeof this.outdated(student, name)?.points === "number") return true;
    return (
      student.verdicts[index] === "review" &&
      typeof this.current(student, name)?.points !== "number"
    );
  }

  /**
   * @param {Student} student
   * @returns {number[]}
   */
  openItems(student) {
    const indices = [...this.#class.items.keys(), this.#class.items.length];
    return indices.filter((index) => this.isOpen(student, index));
  }

  /**
   * @param {Student} student
   * @returns {number}
   */
  total(student) {
    let total = this.current(student, ADJUST)?.points ?? 0;
    for (const [index, item] of this.#class.items.entries()) {
      const verdict = student.verdicts[index];
      const isEarned = (verdict === "pass" || verdict === "warn") && !this.isOpen(student, index);
      total += this.current(student, item.name)?.points ?? (isEarned ? item.outOf : 0);
    }
    return Math.max(0, Math.round(total * 1e6) / 1e6);
  }

  /** @returns {boolean} */
  areSaved() {
    return this.#saved === hash(this.asCsv());
  }

  /** @returns {void} */
  noteSaving() {
    this.#saved = hash(this.asCsv());
    this.#store("saved", this.#saved);
  }

  /**
   * The marks file. Its byte-order mark tells a spreadsheet that it is UTF-8.
   * @returns {string}
   */
  asCsv() {
    const rows = [...this.#rows]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([, row]) => row);
    const lines = rows
      .filter((row) => !isEmpty(row))
      .map((row) =>
        [cell(row.id), cell(row.item), row.points ?? "", cell(row.comment), row.files].join(","),
      );
    return ["\ufeffid,item,points,comment,files", ...lines, ""].join("\r\n");
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {void}
   */
  #store(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, value);
    } catch {
      this.areKept = false;
    }
  }
}

/**
 * @param {string} id
 * @param {string} item
 * @returns {string}
 */
function keyOf(id, item) {
  return JSON.stringify([id, item]);
}

/**
 * @param {string} stored
 * @returns {Decision}
 */
function parsedDecision(stored) {
  /** @type {unknown} */
  const parsed = JSON.parse(stored);
  return /** @type {Decision} */ (parsed);
}

/**
 * @param {Decision} row
 * @returns {boolean}
 */
function isEmpty(row) {
  return row.points === null && row.comment.trim() === "";
}

/**
 * An apostrophe keeps a spreadsheet from taking a text for a formula. The command takes it off again.
 * @param {string} text
 * @returns {string}
 */
function cell(text) {
  const guarded = text.trim().replace(/^[=+\-@']/, "'$&");
  return /[",;\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/**
 * FNV-1a.
 * @param {string} text
 * @returns {string}
 */
function hash(text) {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return (value >>> 0).toString(16);
}
