import type { HandIn } from '../../../data/marking/hand-ins.ts';

const MOST_NAMED = 6;

/** How many pupils sent these, and the first few of their names: the parameters of a message. */
export function sendersOf(handIns: readonly HandIn[]): { count: number; names: string } {
  const names = [...new Map(handIns.map(({ sender }) => [sender.id, sender.name])).values()];
  return {
    count: names.length,
    names: names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : ''),
  };
}
