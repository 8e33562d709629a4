// What drawing a board with blocks does to the rest of its level.
import { dequal } from 'dequal';
import { offerOf, type Level, type Puzzle } from '../../core/engine/level.ts';
import { faultOf } from '../../core/language/offer.ts';
import { treeOf, type Program } from '../../core/language/program.ts';
import { statementsOf } from '../../core/language/tree.ts';
import type { Offer } from '../../core/language/vocabulary.ts';
import type { BoardPrograms } from '../../games/contracts/board-programs.ts';

const LISTS = ['blocks', 'conditions'] as const;

export const wholeOfferOf = ({ game, level }: Puzzle): Offer =>
  offerOf({ game, level: { ...level, blocks: 'all', conditions: undefined, maxBlocks: undefined } });

export const drawingOf = ({ boards, kind }: Level, programs: BoardPrograms): Program =>
  programs.programOf(boards[0], kind === 'project');

/** The least offer that takes a program. */
function offerFor(puzzle: Puzzle, program: Program): Offer {
  const statements = statementsOf(treeOf(program));
  const takes = (offer: Offer): boolean => statements.every((block) => !faultOf(block, offer, puzzle.game.goal));
  let least = wholeOfferOf(puzzle);
  for (const list of LISTS) {
    // From the end, so that of several blocks that bring variables with them, the plainest stays.
    for (const name of least[list].toReversed()) {
      const fewer = { ...least, [list]: least[list].filter((other) => other !== name) };
      if (takes(fewer)) least = fewer;
    }
  }
  return least;
}

/** The level's offer with all that `program` needs, and without what only the program before it needed. */
export function offering(puzzle: Puzzle, program: Program, before: Program = []): Pick<Level, (typeof LISTS)[number]> {
  if (puzzle.level.blocks === 'all') return {};
  const [offer, needed, dropped] = [offerOf(puzzle), offerFor(puzzle, program), offerFor(puzzle, before)];
  const listOf = (list: (typeof LISTS)[number]): string[] => {
    const isKept = (name: string): boolean =>
      offer[list].includes(name) && (!dropped[list].includes(name) || puzzle.game.defaults[list].includes(name));
    return wholeOfferOf(puzzle)[list].filter((name) => needed[list].includes(name) || isKept(name));
  };
  return { blocks: listOf('blocks'), conditions: listOf('conditions') };
}

/** The program becomes the board's goal and the level's answer, and its blocks go on offer. */
export function withDrawing(puzzle: Puzzle, programs: BoardPrograms, program: Program): Partial<Level> {
  const { boards, kind } = puzzle.level;
  const drawn = { boards: boards.with(0, programs.withProgram(boards[0], program, kind === 'project')) };
  if (kind === 'project') return drawn;
  const solution = program.length ? program : undefined;
  return { ...drawn, ...offering(puzzle, program, drawingOf(puzzle.level, programs)), solution, par: undefined };
}

/** A project has no goal, so the drawing goes over to its sheet, and comes back if it stops being a project. */
export function withKind({ game, level }: Puzzle, programs: BoardPrograms, kind: Level['kind']): Partial<Level> {
  const wasProject = level.kind === 'project';
  // A program to mend is most easily made by spoiling the right one.
  const drawing = drawingOf(level, programs);
  const starter = level.starter ?? (kind === 'fix' && drawing.length ? drawing : undefined);
  const isUnspoilt = level.kind === 'fix' && dequal(starter, drawing);
  const fields = { kind, starter: isUnspoilt ? undefined : starter };
  if (wasProject === (kind === 'project')) return fields;
  const boards = level.boards.map((board) => programs.withProgram(board, [], wasProject));
  const emptied = { ...level, ...fields, boards, solution: undefined, par: undefined };
  const kept = drawingOf(emptied, programs);
  return { ...emptied, ...withDrawing({ game, level: emptied }, programs, kept.length ? kept : drawing) };
}
