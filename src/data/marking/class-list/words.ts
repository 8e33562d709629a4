// The words of a class list that are not names. They are compared by `nameKey`: lower case, no spaces, no accents,
// and katakana as hiragana.
import { nameKey } from '../../../core/input/names.ts';

const WHOLE =
  /^((student|pupil|child|learner|participant)s?(full)?(names?)?|(full|display|sortable)?names?|名前|なまえ|(児童|生徒|学生)?(氏名|姓名)|(児童|生徒|学生)名?|nombrecompleto|nomecompleto|nomcomplet|alumnos?|alunos?|eleves?|schuler|naam|navn|namn|이름|성명|фио|الاسم)$/;
const GIVEN =
  /^(student|pupil|legal|preferred)?(first(name)?|given(name)?|forename|vorname|prenom|nombres?|nome|voornaam|imie|имя|名)$/;
const FAMILY =
  /^(student|pupil|legal|preferred)?(last(name)?|family(name)?|surname|nachname|nom|apellidos?|sobrenome|cognome|achternaam|nazwisko|фамилия|姓|名字|苗字)$/;
const READING = /^(氏名)?(ふりがな|よみがな|よみ|読み|かな)$/;
const LABEL =
  /^(pointspossible|points|date|duedate|(class)?average|(grand|sub)?totals?\d*|teststudent|合計|計|平均|配点|満点|\d+)$/;

/** A column that says who someone is, or whether they are still there. */
const STANDING =
  /^((user|member|course|account|enroll?ment)?(roles?|type|status)|enabled(user)?|active|rolle|rol|役割|ろーる|区分|種別)$/;
/** A presenter is not among these, since in a video meeting everyone may be one. */
const NOT_A_PUPIL =
  /^((non)?editing|co|head|student|substitute)?(teacher|instructor|tutor|staff|faculty|aide|ta|(teaching)?assistant|admin(istrator)?|principal|manager|designer|observer|proctor|owner|host|organi[sz]er|parent|guardian|relative|lehrer(in)?|lehrkraft|enseignante?|professeur|profess?ora?|docente|教員|教師|教諭|先生|担任|職員|教職員|保護者|管理者|開催者|所有者)(enrollment)?$|^(tobedeleted|deleted|inactive|suspended|withdrawn|false)$/;
const PUPIL = /^(student|pupil|learner|attendee|member|児童|生徒|学生)$/;

/** Where the names are. Columns count from 0. */
export interface Columns {
  /** One column, or two to be joined in this order. */
  readonly name: readonly number[];
  readonly reading?: number;
}

const keyOf = (heading: string): string => nameKey(heading.replace(/[(（].*[)）]$/, ''));

/** The columns that a row of headings names, or null if it is not one that we know. */
export function headingsIn(row: readonly string[]): Columns | null {
  const [whole, given, family, reading] = [WHOLE, GIVEN, FAMILY, READING].map((pattern) =>
    row.findIndex((cell) => pattern.test(keyOf(cell))),
  ) as [number, number, number, number];
  const isFamilyFirst = /\p{Script=Han}/u.test(row[family] ?? '');
  const isPlainName = keyOf(row[whole] ?? '') === 'name';
  // Beside "Surname" or "Vorname", a plain "Name" is the other half.
  const halves = [given, family].map((column) =>
    column < 0 && isPlainName && Math.max(given, family) >= 0 ? whole : column,
  );
  const name = halves.includes(-1)
    ? [[whole, given, family].find((column) => column >= 0) ?? -1]
    : isFamilyFirst
      ? halves.reverse()
      : halves;
  return name[0]! < 0 ? null : { name, ...(reading >= 0 && { reading }) };
}

/** Whether what stands in a name's place is a label, such as "Points Possible". */
export const isLabel = (name: string): boolean => LABEL.test(nameKey(name)) || !/[\p{L}\p{N}]/u.test(name);

export const saysPupil = (cell: string): boolean => PUPIL.test(keyOf(cell));

/** Whether a column gives people's roles: by its heading, or because most of it says "student". */
export const isStanding = (heading: string, cells: readonly string[]): boolean =>
  STANDING.test(keyOf(heading)) || cells.filter(saysPupil).length >= cells.length / 2;

/** Whether a cell of such a column tells of an adult, or of someone who has left. It may list several roles. */
export function rulesOut(standing: string): boolean {
  const roles = standing.split(/[,;/]/).map(keyOf);
  return roles.some((role) => NOT_A_PUPIL.test(role)) && !roles.some((role) => PUPIL.test(role));
}
