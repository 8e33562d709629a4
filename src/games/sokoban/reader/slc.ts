// The XML form of a collection: `<SokobanLevels>`, with a `<Level>` for each board and an `<L>` for each row.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { lineAt } from '../../../core/input/files/plain-text.ts';
import { refuse } from '../../../core/input/input-error.ts';
import { LIMITS } from '../../../core/input/limits.ts';
import { texts } from '../texts.ts';
import type { Credits } from './credits.ts';
import type { UncheckedBoard } from './layout.ts';

export const isSlc = (text: string): boolean => /^\s*</.test(text) && /<(SokobanLevels|LevelCollection)\b/i.test(text);

export function readSlc(text: string): { collection: Credits; boards: (UncheckedBoard & Credits)[] } {
  const xml = text.trimStart();
  const firstLine = lineAt(text, text.length - xml.length);
  const root = rootOf(xml, firstLine);
  const collections = [root, ...childrenOf(root, 'LevelCollection')];
  const levels = collections.flatMap((parent) => childrenOf(parent, 'Level').map((level) => ({ parent, level })));
  if (levels.length > LIMITS.levelsInCourse) refuse(texts('tooManyBoards', { limit: LIMITS.levelsInCourse }));

  let [line, counted] = [firstLine, 0];
  const boards = levels.map(({ parent, level }) => {
    line += lineAt(xml.slice(counted, level.start), Infinity) - 1;
    counted = level.start;
    return {
      line,
      lines: childrenOf(level, 'L').map((row) => row.text),
      title: attributeOf(level, 'Id'),
      author: attributeOf(level, 'Copyright') ?? attributeOf(parent, 'Copyright'),
    };
  });
  const title = childrenOf(root, 'Title')[0]?.text.trim() || undefined;
  return { collection: { title, author: attributeOf(collections.at(-1)!, 'Copyright') }, boards };
}

function rootOf(xml: string, firstLine: number): XmlElement {
  try {
    return parseXml(xml, { includeOffsets: true }).root!;
  } catch (error) {
    // Elements inside one another without end overflow the parser's stack, which is no `XmlError`.
    const line = firstLine + (error instanceof XmlError ? error.line - 1 : 0);
    const [cause = ''] = (error as Error).message.split(/ \(line |\n/);
    return refuse(texts('notXml', { cause }), texts('line', { line }));
  }
}

const isNamed = (found: string, name: string): boolean => found.toLowerCase() === name.toLowerCase();

const childrenOf = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child): child is XmlElement => child instanceof XmlElement && isNamed(child.name, name));

const attributeOf = ({ attributes }: XmlElement, name: string): string | undefined =>
  Object.entries(attributes)
    .find(([found]) => isNamed(found, name))?.[1]
    .trim() || undefined;
