import type { StoredStatement } from '../../language/program.ts';
import { isDefinition, type BlockIndex, type Tree } from '../../language/tree.ts';
import { writeStatement } from '../../language/write-program.ts';
import { bare, blockAt, blocksOf, listAt, shifted, type Edit, type Path } from './edit.ts';

/** A place between blocks: after one, or at the top of one of its mouths. Null stands for "when run". */
export interface Gap {
  readonly block: BlockIndex | null;
  readonly side: 'after' | 'do' | 'else';
}

/** What one step of a hint shows on the blocks. */
export interface Pointer {
  /** The block to look at. Null stands for "when run". */
  readonly block?: BlockIndex | null;
  /** With this, all the blocks from `block` down to this one, which the ghost goes round. */
  readonly through?: BlockIndex;
  readonly isUnwanted?: boolean;
  readonly gap?: Gap;
  readonly ghost?: StoredStatement;
}

/** The three steps of a hint: where to look, where the change goes, and the change itself. */
export function pointersOf(program: Tree, edit: Edit): [Pointer, Pointer, Pointer] {
  const places = blocksOf(program).map(({ at }) => at.join());
  const indexAt = (at: Path): BlockIndex => places.indexOf(at.join());

  function gapAt(at: Path): Gap {
    const before = listAt(program, at)
      .slice(0, at.at(-1))
      .findLastIndex((block) => !isDefinition(block));
    if (before >= 0) return { block: indexAt([...at.slice(0, -1), before]), side: 'after' };
    if (at.length === 1) return { block: null, side: 'after' };
    return { block: indexAt(at.slice(0, -2)), side: at.at(-2) ? 'else' : 'do' };
  }

  if (edit.kind === 'add') {
    if (isDefinition(edit.block)) return [{ block: null }, {}, { ghost: writeStatement(edit.block) }];
    const gap = gapAt(edit.at);
    return [{ block: gap.block }, { gap }, { gap, ghost: writeStatement(edit.block) }];
  }
  const look = { block: indexAt(edit.at) };
  switch (edit.kind) {
    case 'remove':
      return [look, look, { ...look, isUnwanted: true }];
    case 'replace':
      return [look, look, { ...look, ghost: writeStatement(edit.block) }];
    case 'move':
      return [look, look, { ...look, gap: gapAt(edit.to), ghost: writeStatement(bare(blockAt(program, edit.at)!)) }];
    case 'wrap': {
      const range = { ...look, through: indexAt(shifted(edit.at, edit.count - 1)) };
      return [look, range, { ...range, gap: gapAt(edit.at), ghost: writeStatement(edit.block) }];
    }
  }
}
