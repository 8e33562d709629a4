import { LEVEL_VERSION, offerOf, type Puzzle } from '../engine/level.ts';
import { GAME_IDS } from '../games/catalog.ts';
import { loadPuzzle } from '../games/load.ts';
import { LANGUAGE_BLOCKS, type Program } from '../language/program.ts';

/** What `src/games/<id>/demos.ts` exports as `demos`: for a block, a tiny board and a program that uses it there. */
export type Demos = Readonly<Record<string, { readonly board: unknown; readonly program: Program }>>;

export interface Demo {
  readonly block: string;
  readonly program: Program;
  load(): Promise<Puzzle>;
}

const FILES = import.meta.glob<Demos>('../games/*/demos.ts', { import: 'demos' });

/**
 * A demonstration of each block on offer that has one, those that the level teaches first. A block of the language
 * that the level's own game does not show is shown in the first game that does.
 */
export async function demosFor(puzzle: Puzzle): Promise<Demo[]> {
  const { level, game } = puzzle;
  const ids = [...new Set([game.id, ...GAME_IDS])];
  const all = await Promise.all(ids.map(async (id) => ({ id, demos: await FILES[`../games/${id}/demos.ts`]?.() })));
  const { blocks } = offerOf(puzzle);
  const taught = blocks.filter((block) => level.teaches?.includes(block));
  return [...new Set([...taught, ...blocks])].flatMap((block) => {
    const isShared = (LANGUAGE_BLOCKS as readonly string[]).includes(block);
    const found = all.find(({ id, demos }) => demos?.[block] && (isShared || id === game.id));
    if (!found) return [];
    const { board, program } = found.demos![block]!;
    const document = { version: LEVEL_VERSION, id: block, game: found.id, boards: [board] };
    return [{ block, program, load: () => loadPuzzle(document) }];
  });
}
