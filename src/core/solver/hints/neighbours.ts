import { dequal } from 'dequal';
import { bodiesOf, isCounted, isDefinition, numberNode, type Statement, type Tree } from '../../language/tree.ts';
import type { Choices } from './choices.ts';
import { labelOf, listAt, placesOf, startsWith, type Edit, type Path, type EditSite } from './edit.ts';

/** Where an edit can make a difference. */
export type Reach = (at: Path) => boolean;

const LONG_COUNTS = { least: 13, most: 100, mostWrapped: 4 };

const isSingle = (block: Statement): boolean => bodiesOf(block).length === 0;

/** Every edit of a program, those that disturb it least first. Functions and comments are left as they are. */
export function* editsOf(program: Tree, choices: Choices, reaches: Reach = () => true): Generator<Edit> {
  const everywhere = placesOf(program);
  const places = everywhere.filter(({ at }) => reaches(at));
  const blocks = places.filter(isMovable);
  const singles = choices.blocks.filter(isSingle);
  const holders = choices.blocks.filter((block) => !isSingle(block));

  for (const { at, block: old } of blocks) {
    for (const block of choices.variantsOf(old)) yield { kind: 'replace', at, block };
  }
  for (const { at, block: old } of blocks) {
    for (const block of isSingle(old) ? singles : []) if (!dequal(block, old)) yield { kind: 'replace', at, block };
  }
  // From the end, so that of several equal blocks in a row it is the last that goes or comes.
  for (const { at, block } of [...blocks].reverse()) if (isSingle(block)) yield { kind: 'remove', at };
  for (const { at } of [...places].reverse()) for (const block of singles) yield { kind: 'add', at, block };
  yield* movesOf(program, reaches);
  for (const { at, block: old } of blocks) {
    if (isSingle(old)) continue;
    const needsElse = Boolean(bodiesOf(old)[1]?.length);
    for (const block of holders) if (!needsElse || bodiesOf(block).length > 1) yield { kind: 'replace', at, block };
    yield { kind: 'remove', at };
  }
  for (const block of holders) {
    for (const { at } of blocks) {
      for (let count = listAt(program, at).length - at.at(-1)!; count > 0; count--) {
        const mostInElse = bodiesOf(block).length > 1 ? count : 0;
        for (let inElse = 0; inElse <= mostInElse; inElse++) yield { kind: 'wrap', at, block, count, inElse };
      }
    }
  }
}

const isMovable = (place: EditSite): place is Required<EditSite> =>
  place.block !== undefined && !isDefinition(place.block) && isCounted(place.block);

/** Counts that are too many to try in every search: for each `repeat`, and for a new one round a few blocks. */
export function* longCountsOf(program: Tree): Generator<Edit> {
  const blocks = placesOf(program).filter(isMovable);
  for (let repeat = LONG_COUNTS.least; repeat <= LONG_COUNTS.most; repeat++) {
    const block: Statement = { kind: 'repeat', times: numberNode(repeat), body: [] };
    for (const { at, block: old } of blocks) {
      if (old.kind === 'repeat') yield { kind: 'replace', at, block };
      const most = Math.min(LONG_COUNTS.mostWrapped, listAt(program, at).length - at.at(-1)!);
      for (let count = 1; count <= most; count++) yield { kind: 'wrap', at, block, count, inElse: 0 };
    }
  }
}

function* movesOf(program: Tree, reaches: Reach = () => true): Generator<Edit> {
  const places = placesOf(program);
  for (const { at } of places.filter(isMovable)) {
    for (const { at: to } of places) {
      if (!startsWith(to, at) && (reaches(at) || reaches(to))) yield { kind: 'move', at, to };
    }
  }
}

/** The edits of an `order` level: a move, or one of the `given` blocks that is still loose being put in. */
export function* rearrangementsOf(program: Tree, given: readonly Statement[]): Generator<Edit> {
  yield* movesOf(program);
  const places = placesOf(program);
  const loose = [...given];
  for (const { block } of places) {
    const used = block ? loose.findIndex((other) => labelOf(other) === labelOf(block)) : -1;
    if (used >= 0) loose.splice(used, 1);
  }
  for (const block of loose) for (const { at } of places) yield { kind: 'add', at, block };
}
