import type { Phrase } from '../../text/catalogue.ts';
import { refuse } from '../input-error.ts';
import { texts } from './texts.ts';

/** What to say in place of the usual refusals, where the user has another way to mend the file. */
export interface RefusalTexts {
  readonly encoding?: Phrase;
  readonly officeFile?: Phrase;
}

/** How a zip file begins, as today's office files do too; how the older ones begin; and rich text. */
const OFFICE_FILES = ['PK\u0003\u0004', '\u00d0\u00cf\u0011\u00e0', '{\\rtf'];
const PICTURES = ['%PDF-', '\u0089PNG', '\u00ff\u00d8\u00ff', 'GIF8'];

/** The number, from 1, of the line that `index` is on. */
export const lineAt = (text: string, index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;

/** Refuses, by how it begins, a file that no choice of encoding would turn into plain text. */
export function checkFileKind(start: string, advice: RefusalTexts = {}): void {
  if (OFFICE_FILES.some((mark) => start.startsWith(mark))) refuse(advice.officeFile ?? texts('officeFile'));
  if (PICTURES.some((mark) => start.startsWith(mark))) refuse(texts('picture'));
}

/** UTF-16 can pass for UTF-8, with a zero beside each letter. */
export function checkPlainText(text: string, advice: RefusalTexts = {}): void {
  checkFileKind(text, advice);
  if (text.includes('\0')) refuse(advice.encoding ?? texts('notUtf8'));
}

/** For text that someone else decoded. Most decoders put U+FFFD for what they cannot read, and say nothing. */
export function checkNothingLost(text: string): void {
  checkPlainText(text);
  const lost = text.indexOf('\ufffd');
  if (lost >= 0) refuse(texts('lostLetters', { line: lineAt(text, lost) }));
}
