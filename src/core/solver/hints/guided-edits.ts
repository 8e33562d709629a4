import {
  actionNode,
  blockName,
  bodiesOf,
  isDefinition,
  numberNode,
  type Statement,
  type Tree,
} from '../../language/tree.ts';
import { actionsOnOffer } from '../fewest-actions.ts';
import type { CandidateTester } from './candidate-tester.ts';
import type { Choices } from './choices.ts';
import { blocksOf, type Edit, type EditSite, type Path } from './edit.ts';
import { isComputed } from './expressions.ts';
import type { Allowance } from './plan.ts';

/** The fault is looked for in this many of the last actions, among this many of the last moments. */
const LOOK_BACK = { actions: 8, moments: 60 };
const MOST_WRAPPED = 6;

/** An action that ran shortly before the run went astray or stopped, with the world that it began in. */
interface Suspect extends Required<EditSite> {
  readonly before: unknown;
}

/** The end of the run on the first board that is not won. */
export interface Ending {
  readonly world: unknown;
  /** The latest first. */
  readonly suspects: readonly Suspect[];
}

export function endingOf({ guided }: CandidateTester, program: Tree): Ending {
  const traces = guided!.tracesOf(program);
  const trace = traces.find(({ last }) => last.ending?.outcome !== 'win') ?? traces[0]!;
  const blocks = blocksOf(program);
  const first = Math.max(0, trace.lastIndex - LOOK_BACK.moments);
  const moments = Array.from({ length: trace.lastIndex - first + 1 }, (_, index) => trace.at(first + index));
  const suspects = moments.slice(1).flatMap(({ block }, index) => {
    const site = block === null ? undefined : blocks[block];
    return site?.block.kind === 'action' ? [{ ...site, before: moments[index]!.world }] : [];
  });
  return { world: trace.last.world, suspects: suspects.reverse().slice(0, LOOK_BACK.actions) };
}

/** The edits that the goal itself suggests where the run ended, those that keep most of the pupil's own blocks first. */
export function* guidedEdits(
  tester: CandidateTester,
  program: Tree,
  { world, suspects }: Ending,
  choices: Choices,
  allowance: Allowance,
): Generator<Edit> {
  const { guided, puzzle } = tester;
  const offer = actionsOnOffer(puzzle);
  const plain = offer.filter((name) => !puzzle.game.actions[name]!.parameters).map((name) => actionNode(name));
  const actionsAt = (place: unknown): Statement[] => {
    guided!.payForReading(allowance);
    return [...guided!.guide.actionsAt(place, offer), ...plain];
  };
  const sites = suspects.map((suspect) => ({ ...suspect, actions: actionsAt(suspect.before) })).reverse();
  const blocks = blocksOf(program);

  function* refilled(among: typeof sites): Generator<Edit> {
    for (const { at, block: old, actions } of among) {
      for (const block of actions) if (blockName(block) === blockName(old)) yield { kind: 'replace', at, block };
    }
  }
  yield* refilled(sites.filter(({ block }) => !isComputed(block)));
  // What an action does may be settled far from it: by a count, a call or a variable.
  const others = blocks.filter(({ block }) => block.kind !== 'action');
  const isInFunction = ({ at }: EditSite): boolean => isDefinition(program[at[0]!]!);
  function* variantsOf(among: readonly Required<EditSite>[]): Generator<Edit> {
    for (const { at, block: old } of among)
      for (const block of choices.variantsOf(old)) yield { kind: 'replace', at, block };
  }
  yield* variantsOf([...sites, ...others.filter((site) => !isInFunction(site))]);
  for (const { at } of suspects) yield { kind: 'remove', at };
  for (const { at, block: old, actions } of sites) {
    for (const block of actions) if (blockName(block) !== blockName(old)) yield { kind: 'replace', at, block };
  }
  for (const block of actionsAt(world)) yield { kind: 'add', at: [program.length], block };
  for (const { at, actions } of sites) {
    for (const place of placesBefore(program, at)) for (const block of actions) yield { kind: 'add', at: place, block };
  }
  yield* variantsOf(others.filter(isInFunction));
  yield* refilled(sites.filter(({ block }) => isComputed(block)));
  const counts = guided!.guide.valuesFor(world, numberNode(1), 'count');
  for (let count = 1; count <= Math.min(MOST_WRAPPED, program.length); count++) {
    const at = [program.length - count];
    if (isDefinition(program[at[0]!]!) || (count === 1 && bodiesOf(program[at[0]!]!).length)) continue;
    for (const times of counts)
      yield { kind: 'wrap', at, block: { kind: 'repeat', times, body: [] }, count, inElse: 0 };
  }
}

/** Before each loop that the block is first in, the outermost first, and then before the block itself. */
function placesBefore(program: Tree, at: Path): Path[] {
  const isOutermost = at.length === 1 || at.at(-1)! > 0 || (at.length === 3 && isDefinition(program[at[0]!]!));
  return isOutermost ? [at] : [...placesBefore(program, at.slice(0, -2)), at];
}

/** Leaves out an edit that has come before. */
export function* distinct(edits: Iterable<Edit>): Generator<Edit> {
  const seen = new Set<string>();
  for (const edit of edits) {
    const key = JSON.stringify(edit);
    if (!seen.has(key)) yield edit;
    seen.add(key);
  }
}
