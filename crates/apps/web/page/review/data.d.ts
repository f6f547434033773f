// What `tour grade --format html` writes into the page. See commands/src/grade/review_page.rs.

export type Verdict = "pass" | "warn" | "review" | "fail" | "missing";

/** A module, a case, or a part of the rubric. */
export interface Item {
  name: string;
  outOf: number;
  isRubric: boolean;
  isHidden: boolean;
  input: string;
  args: string;
}

export interface Student {
  /** What the marks file calls the student. */
  id: string;
  name: string;
  isLate: boolean;
  /** The finding, if another submission has the same code. */
  sameCode: string | null;
  /** The fingerprint of the files that were graded. */
  files: string;
  /** For each item. */
  verdicts: Verdict[];
}

/** A row of the marks file. */
export interface Decision {
  id: string;
  item: string;
  points: number | null;
  comment: string;
  /** The fingerprint of the files that the teacher saw, or empty. */
  files: string;
}

export interface Class {
  title: string;
  items: Item[];
  students: Student[];
  findings: string[];
  /** `null` without --marks. It may have rows for students who are not on the page. */
  marks: Decision[] | null;
}

/** A file has its text, or its bytes, or neither if it is too large or is a program. */
export interface HandedInFile {
  name: string;
  isSource: boolean;
  text?: string;
  base64?: string;
}

export interface Result {
  name: string;
  findings: string[];
  /** Each text with its title. */
  outputs: [string, string][];
  method: string[];
}

export interface Work {
  findings: string[];
  files: HandedInFile[];
  results: Result[];
}
