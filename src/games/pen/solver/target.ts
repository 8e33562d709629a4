import { between, lengthOf, startOf, type Segment } from '../geometry.ts';
import { differenceOf, keyOf } from '../judge/compare.ts';
import { Coverage } from '../judge/coverage.ts';
import { sidesOf, type Side } from '../judge/path.ts';
import { itemsOf } from '../log.ts';
import { segmentsOf, strokesOf, type Mark, type Stroke } from '../marks.ts';
import type { Sheet, World } from '../world.ts';

/** A side of the picture. It has a colour only where the board asks for colours. */
interface GoalSide extends Side {
  readonly colour?: string;
}

/** This much line is one step of progress, so that the judge's tolerance at its ends is never taken for any. */
const LENGTH_A_STEP = 2.5;
/** A stamp, a dot or a piece of writing has no length, and counts as this much line. */
const LENGTH_OF_A_POINT = 50;

/** A board's picture, ready to be asked about again and again. */
class Target {
  readonly sides: readonly GoalSide[];
  private readonly coverages = new Map<string, Coverage>();
  private readonly judged = new Set<Mark['kind']>();
  /** For each list of marks, how many from its start are known to be in the picture. */
  private readonly checked = new WeakMap<readonly Mark[], number>();

  constructor(private readonly sheet: Sheet) {
    const groups = new Map<string, Segment[]>();
    if (sheet.goal) this.judged.add('stroke');
    for (const mark of sheet.goal ?? []) {
      const key = keyOf(mark, sheet.colours);
      this.judged.add(mark.kind);
      const group = groups.get(key) ?? groups.set(key, []).get(key)!;
      for (const segment of segmentsOf(mark)) group.push(segment);
    }
    for (const [key, segments] of groups) this.coverages.set(key, new Coverage(segments));
    const strokes = strokesOf(sheet.goal ?? []).filter((stroke) => lengthOf(stroke) > 0);
    this.sides = sheet.colours ? colouredSidesOf(strokes) : sidesOf(strokes);
  }

  /** Whether drawing this would add nothing that the picture does not have. */
  allows(mark: Mark): boolean {
    return !this.judged.has(mark.kind) || (this.coverageFor(mark)?.covers(segmentsOf(mark)) ?? false);
  }

  /** The index of the first mark that is not in the picture. Nothing rubs it out, so the run cannot win. */
  firstStray({ marks: { items, length } }: World): number | null {
    let good = this.checked.get(items) ?? 0;
    while (good < length && this.allows(items[good]!)) good++;
    this.checked.set(items, good);
    return good < length ? good : null;
  }

  /** How much of the picture was still to draw when the pen first left it. */
  remaining(world: World): number {
    const stray = this.firstStray(world);
    const marks = itemsOf(world.marks);
    const drawn = stray === null ? marks : [...marks.slice(0, stray), ...this.goodStartOf(marks[stray]!)];
    const { missing } = differenceOf(this.sheet.goal ?? [], drawn, this.sheet.colours, Infinity);
    const lengths = missing.map((part) => (part.kind === 'stroke' ? lengthOf(part) : LENGTH_OF_A_POINT));
    return lengths.reduce((sum, length) => sum + length, 0) / LENGTH_A_STEP;
  }

  private goodStartOf(mark: Mark): Stroke[] {
    if (mark.kind !== 'stroke') return [];
    const [gap] = this.coverageFor(mark)?.gapsIn(mark) ?? [];
    const start = gap && between(startOf(mark), startOf(gap));
    return start && lengthOf(start) > LENGTH_A_STEP ? [{ ...mark, ...start }] : [];
  }

  private coverageFor(mark: Mark): Coverage | undefined {
    return this.coverages.get(keyOf(mark, this.sheet.colours));
  }
}

function colouredSidesOf(strokes: readonly Stroke[]): GoalSide[] {
  const runs: Stroke[][] = [];
  for (const stroke of strokes) {
    if (runs.at(-1)?.[0]!.colour === stroke.colour) runs.at(-1)!.push(stroke);
    else runs.push([stroke]);
  }
  return runs.flatMap((run) => sidesOf(run).map((side) => ({ ...side, colour: run[0]!.colour })));
}

/** Only a cache: a target says the same whatever it was asked before. */
const TARGETS = new WeakMap<Sheet, Target>();

export const targetOf = ({ sheet }: World): Target =>
  TARGETS.get(sheet) ?? TARGETS.set(sheet, new Target(sheet)).get(sheet)!;
