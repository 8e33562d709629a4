import { explain } from '../../core/engine/explain.ts';
import { parOf, type Puzzle } from '../../core/engine/level.ts';
import type { Moment } from '../../core/engine/moment.ts';
import type { Result } from '../../core/engine/run.ts';
import { starsFor } from '../../core/engine/stars.ts';
import { treeOf, type Program } from '../../core/language/program.ts';
import { blockName, statementsOf } from '../../core/language/tree.ts';
import { joined, type Phrase } from '../../core/text/catalogue.ts';
import { localized } from '../../core/text/localized.ts';
import { texts } from '../../ui/text/texts.ts';
import type { Speech } from '../speech/speech-bubble.ts';

const LOOPS = ['repeat', 'until', 'while', 'count'];

export const taskOf = ({ level }: Puzzle): Speech => ({
  mood: 'calm',
  words: level.task ? localized(level.task) : texts(level.byHand ? 'taskByHand' : `task-${level.kind ?? 'write'}`),
});

/** What to say at the end of a board, or null if the run is not at an end. `program` is null in play by hand. */
export function verdictAt(
  puzzle: Puzzle,
  moment: Moment,
  result: Result | null,
  program: Program | null,
): Speech | null {
  const { ending, world } = moment;
  if (!ending || !result) return null;
  const why = explain(puzzle, ending.reason, world);
  if (ending.outcome !== 'win') return { mood: 'oops', words: why };
  if (result.outcome !== 'win') return { mood: 'calm', words: texts('wonThisBoard') };
  const nudge = program && nudgeAfter(puzzle, program, result);
  return { mood: 'happy', stars: starsFor(puzzle.level, result), words: nudge ? joined([why, nudge]) : why };
}

function nudgeAfter({ level }: Puzzle, program: Program, { blocks }: Result): Phrase | null {
  const hasLoop = statementsOf(treeOf(program)).some((statement) => LOOPS.includes(blockName(statement)));
  if (!hasLoop && level.teaches?.some((block) => LOOPS.includes(block))) return texts('tryALoop');
  const par = parOf(level) ?? Infinity;
  return blocks > par ? texts('tryFewer', { count: par }) : null;
}
