import { LEVEL_VERSION, offerOf, type Puzzle } from '../../core/engine/level.ts';
import { LANGUAGE_BLOCKS, type Program } from '../../core/language/program.ts';
import type { Demos } from '../contracts/block-demos.ts';
import { GAME_IDS } from './ids.ts';
import { loadPuzzle } from './load-puzzle.ts';

export interface Demo {
  readonly block: string;
  readonly program: Program;
  load(): Promise<Puzzle>;
}

const FILES = import.meta.glob<Demos>('../*/demos.ts', { import: 'demos' });

/**
 * A demonstration of each block on offer that has one, those that the level teaches first. A block of the language
 * that the level's own game does not show is shown in the first game that does.
 */
export async function demosFor(puzzle: Puzzle): Promise<Demo[]> {
  const { level, game } = puzzle;
  const ids = [...new Set([game.id, ...GAME_IDS])];
  const all = await Promise.all(ids.map(async (id) => ({ id, demos: await FILES[`../${id}/demos.ts`]?.() })));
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
