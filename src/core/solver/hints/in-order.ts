import { blockName, bodiesOf, isDefinition, type Statement, type Tree } from '../../language/tree.ts';
import { bare, blockAt, blocksOf, isCall, labelOf, type Edit, type Path, type EditSite } from './edit.ts';

/**
 * Puts the first of `winner`'s blocks that is out of place into its place, by a move where the program has such a
 * block to spare. Each edit leaves more blocks in place than before; once all are, what is left over goes.
 */
export function inOrder(program: Tree, winner: Tree): Edit | null {
  const missing = winner.filter(isDefinition).find((block) => indexOf(program, block) < 0);
  const namesake = program.findIndex((block) => isDefinition(block) && block.name === missing?.name);
  if (missing && namesake >= 0) return { kind: 'replace', at: [namesake], block: bare(missing) };
  if (missing) return { kind: 'add', at: [program.length], block: bare(missing) };
  const placed = new Set<string>();

  function firstGap(wanted: Tree, places: (index: number) => Path): { at: Path; block: Statement } | undefined {
    for (const [index, block] of wanted.entries()) {
      const at = places(index);
      const found = blockAt(program, at);
      if (!found || labelOf(found) !== labelOf(block)) return { at, block };
      placed.add(at.join());
      for (const [branch, body] of bodiesOf(block).entries()) {
        const gap = firstGap(body, (inner) => [...at, branch, inner]);
        if (gap) return gap;
      }
    }
    return undefined;
  }

  const functions = winner.filter(isDefinition);
  const places = [
    ...functions.map((block) => indexOf(program, block)),
    ...program.flatMap((block, index) => (isDefinition(block) ? [] : [index])),
  ];
  const main = winner.filter((block) => !isDefinition(block));
  const gap = firstGap([...functions, ...main], (index) => [places[index] ?? program.length]);
  const spare = blocksOf(program).filter(({ at }) => !placed.has(at.join()));
  if (!gap) return spare.length ? takingAway(spare) : null;
  const source = spare.find(({ block }) => labelOf(block) === labelOf(gap.block));
  if (source) return { kind: 'move', at: source.at, to: gap.at };
  const there = blockAt(program, gap.at);
  const isMisset = there && blockName(there) === blockName(gap.block) && !isWanted(there, winner);
  return { kind: isMisset ? 'replace' : 'add', at: gap.at, block: bare(gap.block) };
}

/** Removes one of some blocks. Calls go first, so that none is left without its function. */
export const takingAway = (places: readonly Required<EditSite>[]): Edit => ({
  kind: 'remove',
  at: (places.findLast(({ block }) => isCall(block)) ?? places.at(-1)!).at,
});

const indexOf = (program: Tree, block: Statement): number =>
  program.findIndex((other) => isDefinition(other) && labelOf(other) === labelOf(block));

const isWanted = (block: Statement, winner: Tree): boolean =>
  blocksOf(winner).some((other) => labelOf(other.block) === labelOf(block));
