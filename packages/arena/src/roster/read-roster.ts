import { InputError } from "@agon/core";
import { preview, withErrorContext } from "@agon/core/input";
import { readFileWithin } from "../files/read.ts";
import { english } from "../locales/english.ts";
import { listed } from "../submissions/choice-warnings.ts";
import { type Column, type Columns, columnsOf, ID_COLUMNS, repeatsOf } from "./columns.ts";
import { type Course, DETAILS, describeStudent, type Student } from "./course.ts";
import { ownerOf } from "./match-students.ts";
import { isZero, meansNoTeam } from "./no-team.ts";
import { MAX_ROSTER_BYTES, readSheets, type Sheet, textOfCell } from "./read-sheets.ts";

const MAX_STUDENTS = 5000;
const MAX_TITLE_ROWS = 30;
const MAX_COLUMNS = 1000;
const MAX_CELL_LENGTH = 200;

const TOTAL = /^((sub)?totals?|[合总總共小][计計]|[总總]?人[数數]|共 ?\d+ ?人)[:： ]*(\d.*)?$/i;
const ROUNDED = /^\d([.,]\d+)?e\+?\d\d$/i;

export interface Roster {
  readonly course: Course;
  readonly warnings: readonly string[];
}

interface Table extends Sheet {
  readonly headerAt: number;
  readonly header: readonly string[];
  readonly columns: Columns;
}

type Cells = (column: Column) => string;

const textsOf = (row: readonly unknown[]): string[] => row.slice(0, MAX_COLUMNS).map(textOfCell);

function tableIn(sheet: Sheet): Table | undefined {
  for (const [headerAt, header] of sheet.rows.slice(0, MAX_TITLE_ROWS).map(textsOf).entries()) {
    const columns = columnsOf(header);
    if (columns) return { ...sheet, headerAt, header, columns };
  }
  return undefined;
}

function nameIn(cell: Cells): string {
  const [first, last] = [cell("first_name"), cell("last_name")];
  const name = cell("name") || (/^\p{sc=Han}+$/u.test(last + first) ? last + first : `${first} ${last}`.trim());
  // Lists pad a name of two characters to the width of three.
  return name.replace(/^(\p{sc=Han}) (\p{sc=Han})$/u, "$1$2");
}

/** Canvas adds rows about the assignments, and the account through which a teacher sees the course as a student. */
function isCanvasExtra(cell: Cells): boolean {
  if (cell("canvas_id") === "") return /^(Points Possible)?$/.test(nameIn(cell));
  const isTestName = /^(Student, Test|Test Student)$/.test(nameIn(cell));
  return cell("number") === "" && (isTestName || /^[0-9a-f]{40}$/.test(cell("login")));
}

function studentIn(cell: Cells): Student {
  const name = nameIn(cell);
  const id = (ID_COLUMNS.map(cell).find(Boolean) ?? "").replace(/^(\d+)\.0+$/, "$1");
  if (id === "") throw new InputError(english("roster.noId", { name: preview(name) }));
  if (ROUNDED.test(id)) throw new InputError(english("roster.roundedId", { id }));
  const team = meansNoTeam(cell("team")) ? "" : cell("team");
  const details = DETAILS.filter(cell).map((detail) => [detail, detail === "number" ? id : cell(detail)]);
  const long = [id, name, team].find(({ length }) => length > MAX_CELL_LENGTH);
  if (long) throw new InputError(english("roster.longCell", { cell: preview(long), max: MAX_CELL_LENGTH }));
  return { id, name, ...(team && { team }), ...(details.length > 0 && { details: Object.fromEntries(details) }) };
}

/** A total or a remark, such as the date of the export, and not a student. */
function isRemark(cells: readonly string[], cell: Cells): boolean {
  const filled = cells.filter(Boolean);
  const hasNobody = !/[\p{L}\p{N}]/u.test(nameIn(cell) + ID_COLUMNS.map(cell).join(""));
  return hasNobody || TOTAL.test(filled[0]) || (filled.length === 1 && /[:：]|^#|( .*){3}/.test(filled[0]));
}

/** A printed list may have two blocks of students side by side, and a list of teams a block for each member. */
function requireOneBlock({ rows, headerAt, header, columns }: Table): void {
  const id = ID_COLUMNS.map((column) => columns[column]).find((index) => index !== undefined) as number;
  if (repeatsOf(header, id).length === 0) return;
  const repeated = [id, columns.name, columns.first_name, columns.last_name].flatMap((first) =>
    first === undefined ? [] : repeatsOf(header, first).map((again) => ({ first, again })),
  );
  const hasOthers = (cells: readonly string[]): boolean =>
    repeated.some(
      ({ first, again }) => cells[again] && cells[again] !== cells[first] && cells[again] !== header[again],
    );
  if (!rows.slice(headerAt + 1).some((row) => hasOthers(textsOf(row)))) return;
  const headers = [...new Set(repeated.map(({ first }) => header[first]))].join(", ");
  throw new InputError(english("roster.repeatedHeaders", { row: headerAt + 1, headers }));
}

/** The bytes that fit none of the encodings have been decoded as U+FFFD. A workbook has no encoding to get wrong. */
function requireDecoded({ name, rows }: Sheet): void {
  if (name !== undefined) return;
  for (const [index, row] of rows.entries()) {
    const cell = row.map(String).find((text) => text.includes("\uFFFD"));
    if (cell) throw new InputError(english("roster.badEncoding", { row: index + 1, cell: preview(cell) }));
  }
}

function studentsIn(
  { rows, headerAt, header, columns }: Table,
  warnings: string[],
): Pick<Course, "students" | "test_accounts"> {
  const found = new Map<string, { student: Student; row: number }>();
  const testAccounts: string[] = [];
  const inTeamZero: Student[] = [];
  for (let row = headerAt + 2; row <= rows.length; row++) {
    const cells = textsOf(rows[row - 1]);
    const cell: Cells = (column) => cells[columns[column] ?? -1] ?? "";
    const isHeaderAgain = cells.every((text, index) => text === "" || text === header[index]);
    if (isHeaderAgain) continue;
    if (columns.canvas_id !== undefined && isCanvasExtra(cell)) {
      if (cell("canvas_id")) testAccounts.push(cell("canvas_id"));
      continue;
    }
    if (isRemark(cells, cell)) {
      // A printed list has numbered rows to spare.
      if (/[^\d]/.test(cells.join("")))
        warnings.push(english("roster.rowSkipped", { row, text: preview(cells.filter(Boolean).join(" ")) }));
      continue;
    }
    if (cells.slice(header.length).some(Boolean)) throw new InputError(english("roster.tooManyCells", { row }));
    const student = withErrorContext(english("place.rosterRow", { row }), () => studentIn(cell));
    const key = student.id.normalize("NFKC").toLowerCase();
    const first = found.get(key);
    if (first) {
      const values = { id: student.id, first: first.row, second: row };
      if (first.student.name !== student.name || first.student.team !== student.team)
        throw new InputError(english("roster.duplicateId", values));
      warnings.push(english("roster.repeatedRow", values));
    } else {
      found.set(key, { student, row });
      if (isZero(cell("team"))) inTeamZero.push(student);
    }
    if (found.size > MAX_STUDENTS) throw new InputError(english("roster.tooManyStudents", { max: MAX_STUDENTS }));
  }
  if (found.size === 0) throw new InputError(english("roster.noStudents"));
  const students = [...found.values()].map(({ student }) => student);
  if (inTeamZero.length > 0 && students.some(({ team = "" }) => /^\d/.test(team.normalize("NFKC"))))
    warnings.push(english("roster.teamZero", { students: listed(inTeamZero.map(describeStudent)) }));
  return { students, ...(testAccounts.length > 0 && { test_accounts: testAccounts }) };
}

/** A merged cell has its text only in its first row. */
function looksMerged(students: readonly Student[]): boolean {
  const teams = students.filter(({ team }) => team).map(ownerOf);
  return teams.length > 0 && teams.length < students.length && new Set(teams).size === teams.length;
}

function worksheetOf({ header, columns }: Table): Course["worksheet"] {
  if (columns.participant === undefined) return undefined;
  const of: Cells = (column) => header[columns[column] ?? -1] ?? "";
  return { participant: of("participant"), name: of("name"), grade: of("grade"), graded_at: of("graded_at") };
}

function rosterIn(sheets: Iterable<Sheet>): Roster {
  const tables: Table[] = [];
  let first: Sheet | undefined;
  for (const sheet of sheets) {
    first ??= sheet;
    const table = tableIn(sheet);
    if (table) tables.push(table);
    if (table && table.name === undefined) break;
  }
  const [table, ...others] = tables;
  if (first) requireDecoded(table ?? first);
  if (!table) {
    const row = textsOf(first?.rows.find((cells) => cells.some(Boolean)) ?? []).join(",");
    throw new InputError(english("roster.noHeader", { row: preview(row) }));
  }
  if (table.badQuoteAt !== undefined) throw new InputError(english("roster.badQuote", { row: table.badQuoteAt + 1 }));
  requireOneBlock(table);
  const warnings = others.map(({ name }) => english("roster.otherSheet", { name, read: table.name }));
  const course = studentsIn(table, warnings);
  if (looksMerged(course.students)) warnings.push(english("roster.mergedTeams"));
  const worksheet = worksheetOf(table);
  return { course: { ...course, ...(worksheet && { worksheet }) }, warnings };
}

/** Reads a list of students from a CSV or xlsx file. docs/rosters.md says what it may look like. */
export async function readRoster(path: string): Promise<Roster> {
  return readRosterBytes(path, readFileWithin(path, MAX_ROSTER_BYTES));
}

/** `path` is only for the messages. */
export async function readRosterBytes(path: string, bytes: Buffer): Promise<Roster> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
  const { course, warnings } = withErrorContext(path, () => rosterIn(sheets));
  return { course, warnings: warnings.map((warning) => `${path}: ${warning}`) };
}
