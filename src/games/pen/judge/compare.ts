import type { Segment } from '../geometry.ts';
import { segmentsOf, type Mark } from '../marks.ts';
import { Coverage, isSameShape } from './coverage.ts';

/** Part of a mark that has nothing like it in the other picture. That of a dot, a stamp or writing is a point. */
export interface Unmatched extends Segment {
  readonly kind: Mark['kind'];
}

export interface Difference {
  /** In the goal, and not drawn. */
  readonly missing: readonly Unmatched[];
  /** Drawn, and not in the goal. */
  readonly extra: readonly Unmatched[];
}

/** Marks that may stand for one another, as segments: the strokes of one colour, say, or the places of one stamp. */
interface Group {
  readonly kind: Mark['kind'];
  readonly goal: Segment[];
  readonly drawn: Segment[];
}

/** Nobody could take in more than this, and finding every gap between two dense scribbles takes seconds. */
const MOST_PARTS = 2000;

/** Equal for marks that may stand for one another. */
export function keyOf(mark: Mark, colours: boolean): string {
  if (mark.kind === 'stamp') return mark.name;
  if (mark.kind === 'stroke') return colours ? mark.colour : mark.kind;
  return mark.kind + (colours ? mark.colour : '') + (mark.kind === 'writing' ? ` ${mark.text}` : '');
}

/** Strokes always count, and come first. Another kind of mark counts only if the goal has one, so that a child may decorate. */
function groupsOf(goal: readonly Mark[], drawn: readonly Mark[], colours: boolean): Group[] {
  const groups = new Map<string, Group>();
  const judged = new Set<Mark['kind']>(['stroke']);
  function add(mark: Mark, side: 'goal' | 'drawn'): void {
    const key = keyOf(mark, colours);
    const group = groups.get(key) ?? groups.set(key, { kind: mark.kind, goal: [], drawn: [] }).get(key)!;
    if (mark.kind === 'stroke') group[side].push(mark);
    else for (const segment of segmentsOf(mark)) group[side].push(segment);
  }
  for (const mark of goal) {
    judged.add(mark.kind);
    add(mark, 'goal');
  }
  for (const mark of drawn) if (judged.has(mark.kind)) add(mark, 'drawn');
  return [...groups.values()].sort((a, b) => Number(b.kind === 'stroke') - Number(a.kind === 'stroke'));
}

/** Whether a drawing is the goal, and if `colours` is set, in the goal's colours. It stops at the first difference. */
export const matches = (goal: readonly Mark[], drawn: readonly Mark[], colours: boolean): boolean =>
  groupsOf(goal, drawn, colours).every((group) => isSameShape(group.goal, group.drawn));

/** Where a drawing differs from the goal, up to about `most` parts each way. */
export function differenceOf(
  goal: readonly Mark[],
  drawn: readonly Mark[],
  colours: boolean,
  most = MOST_PARTS,
): Difference {
  const groups = groupsOf(goal, drawn, colours);
  function unmatched(side: 'goal' | 'drawn', other: 'goal' | 'drawn'): Unmatched[] {
    const parts: Unmatched[] = [];
    for (const group of groups) {
      const coverage = new Coverage(group[other]);
      for (const segment of group[side]) {
        for (const { x1, y1, x2, y2 } of coverage.gapsIn(segment)) parts.push({ kind: group.kind, x1, y1, x2, y2 });
        if (parts.length >= most) return parts;
      }
    }
    return parts;
  }
  return { missing: unmatched('goal', 'drawn'), extra: unmatched('drawn', 'goal') };
}
