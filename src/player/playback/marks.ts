import type { RunMarks } from '../../../blocks/editor.ts';
import { framesOf, isMachineState } from '../../core/engine/machine-state.ts';
import type { Moment } from '../../core/engine/moment.ts';
import type { BlockIndex } from '../../core/language/tree.ts';

/** No screen has room for more of the stack than this. */
const FRAMES_SHOWN = 64;

export const problemAt = (block: BlockIndex | null): RunMarks => ({
  block,
  as: 'problem',
  answer: null,
  loops: [],
  calls: [],
});

/** What the blocks show at a moment of a run. */
export function marksAt(moment: Moment, stoppedBefore: BlockIndex | null): RunMarks | null {
  if (!isMachineState(moment)) return null;
  const frames = framesOf(moment, FRAMES_SHOWN);
  const outcome = moment.ending?.outcome;
  const isToBlame = outcome === 'crash' || outcome === 'endless';
  return {
    block: stoppedBefore ?? (outcome && !isToBlame ? null : moment.block),
    as: isToBlame ? 'problem' : 'running',
    answer: stoppedBefore === null ? moment.answer : null,
    loops: frames.flatMap((frame) => (frame.kind === 'loop' ? [frame] : [])),
    calls: frames.flatMap((frame) => (frame.kind === 'call' ? [frame.block] : [])),
  };
}
