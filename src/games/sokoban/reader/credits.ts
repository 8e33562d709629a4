import { PROPERTY } from './property.ts';
import { strayTiles } from './rows.ts';

/** A title and an author, as far as a file gives them. */
export interface Credits {
  readonly title?: string;
  readonly author?: string;
}

/** Lines of text with no empty line among them. */
interface Paragraph {
  readonly lines: string[];
  /** Whether it touches the board above, and the board below. */
  readonly above: boolean;
  below: boolean;
}

/** Where a file puts what it says of a board. */
type Side = 'before' | 'after';

const LONGEST_TITLE = 80;
const NUMBERED = /^(level|puzzle|maze|no\.?)?[\s#:]*\d/i;
const SAVED_MOVES = /^(best )?(solution|saved game|snapshot)\b|^(?=.*[lurd])[lurd\d()*]{12,}$/i;

/**
 * Works out whose each title and author is, from the text before each board and after the last. Text that touches one
 * board is that board's. For the rest, the end of the file shows the habit: what follows the last board can only be its own.
 */
export function creditsOf(gaps: readonly (readonly string[])[]): { collection: Credits; boards: Credits[] } {
  const [head = [], ...rest] = gaps.map(paragraphsOf);
  const tail = rest.at(-1) ?? [];
  const propertySide = property(tail, 'title') || property(tail, 'author') ? 'after' : 'before';
  const headingSide = headingsFollow(heading(head.at(-1)), heading(tail[0])) ? 'after' : 'before';

  /** The paragraphs on one side of a board that belong to it, in a file with this habit. */
  function owned(board: number, side: Side, habit: Side): Paragraph[] {
    if (side === 'after' && board === rest.length - 1) return tail;
    if (side === 'after') return rest[board]!.filter((paragraph) => sideOf(paragraph, habit) === side);
    return (board ? rest[board - 1]! : head.slice(-1)).filter((paragraph) => sideOf(paragraph, habit) === side);
  }
  function propertyOf(board: number, name: string): string | undefined {
    const before = (index: number): string | undefined => property(owned(index, 'before', propertySide), name);
    // What stands above the first board is the collection's, unless the second board has the like.
    const isCollections = board === 0 && rest.length > 1 && !before(1) && !head.at(-1)?.below;
    return property(owned(board, 'after', propertySide), name) ?? (isCollections ? undefined : before(board));
  }
  function headingOf(board: number): string | undefined {
    const before = heading(owned(board, 'before', headingSide).at(-1));
    const [below] = owned(board, 'after', headingSide);
    return before ?? (headingSide === 'after' || below?.above ? heading(below) : undefined);
  }

  const own = rest.map((_, board) => ({
    title: propertyOf(board, 'title') ?? headingOf(board),
    author: propertyOf(board, 'author'),
  }));
  const collection = collectionCredits(head, own[0]!.title);
  return { collection, boards: own.map(({ title, author }) => ({ title, author: author ?? collection.author })) };

  function collectionCredits(paragraphs: Paragraph[], firstTitle: string | undefined): Credits {
    const top = paragraphs.length > 1 && own[0]!.author ? paragraphs.slice(0, -1) : paragraphs;
    const named = property(top, 'collection') ?? property(top, 'set');
    const title = [property(top, 'title'), heading(top[0])].find((found) => found && found !== firstTitle);
    const authors = new Set(own.map(({ author }) => author));
    const author = property(top, 'author') ?? property(top, 'copyright');
    const isShared = top !== paragraphs || !own[0]!.author || authors.size === 1;
    return { title: named ?? title, author: isShared ? author : undefined };
  }
}

function sideOf({ above, below }: Paragraph, habit: Side): Side {
  if (above === below) return habit;
  return above ? 'after' : 'before';
}

const headingsFollow = (first: string | undefined, last: string | undefined): boolean =>
  last !== undefined && (first === undefined || (NUMBERED.test(last) && !NUMBERED.test(first)));

function paragraphsOf(gap: readonly string[], gapIndex: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | null = null;
  for (const [index, typed] of gap.entries()) {
    const line = typed.trim().replace(/^(;|\/\/|#+\s)[;\s]*/, '');
    if (line.startsWith('::')) continue;
    // A rule of dashes or a code fence parts paragraphs as an empty line does.
    if (!/[\p{L}\p{N}]/u.test(line) || /^(```|~~~)/.test(line)) open = null;
    else if (open) open.lines.push(line);
    else paragraphs.push((open = { lines: [line], above: gapIndex > 0 && index === 0, below: false }));
  }
  if (open) open.below = true;
  return paragraphs;
}

function property(paragraphs: readonly Paragraph[], name: string): string | undefined {
  const found = paragraphs.flatMap(({ lines }) => lines.map((line) => PROPERTY.exec(line)));
  return found.find((match) => match?.[1]!.toLowerCase() === name && match[2]!.trim())?.[2]!.trim();
}

/** A paragraph's bare title: its numbered line, with any name in quotes under that, or else its only line. */
function heading(paragraph: Paragraph | undefined): string | undefined {
  const all = paragraph?.lines ?? [];
  const moves = all.findIndex((line) => SAVED_MOVES.test(line));
  const lines = (moves < 0 ? all : all.slice(0, moves)).filter((line) => !PROPERTY.test(line));
  const short = lines.filter((line) => line.length <= LONGEST_TITLE && !/[@$]/.test(strayTiles(line) ?? ''));
  const named = [short.find((line) => NUMBERED.test(line)), short.find((line) => /^['"].*['"]$/.test(line))];
  return named.filter(Boolean).join(' ') || (lines.length === 1 ? short[0] : undefined);
}
