import type { Block, Field } from 'blockly/core';
import { LIMITS } from '../src/core/input/limits.ts';
import { looksTheSame } from '../src/core/input/names.ts';
import type { Phrase } from '../src/core/text/catalogue.ts';
import { NameField } from './fields.ts';
import { NAMES, type NameKind } from './plain-blocks.ts';
import { typeOf } from './serialise.ts';
import { texts } from './texts.ts';

export const nameOn = (block: Block): string => block.getFieldValue(typeOf(block));

const ofTypes = (blocks: readonly Block[], types: readonly string[]): Block[] =>
  blocks.filter((block) => types.includes(typeOf(block)));

/** Those of `blocks` that make or use a name of this kind. */
export const blocksNaming = (kind: NameKind, blocks: readonly Block[]): Block[] =>
  ofTypes(blocks, [...NAMES[kind].makers, ...NAMES[kind].users]);

/** The parameters and local variables of the function that a block is in. */
export const ownNamesIn = (block: Block): string[] =>
  [...block.getRootBlock().getFields()].flatMap((field) =>
    /^(param|local)/.test(field.name ?? '') ? field.getValue() : [],
  );

/** The blocks of these types whose name is the whole program's, and not their function's own. */
const sharing = ({ workspace }: Block, kind: NameKind, types: readonly string[]): Block[] =>
  ofTypes(workspace.getAllBlocks(), types).filter(
    (block) => kind === 'function' || !ownNamesIn(block).includes(nameOn(block)),
  );

/** The names that a block may use, without any that it alone makes. */
export function namesFor(block: Block, kind: NameKind): string[] {
  const makers = sharing(block, kind, NAMES[kind].makers).filter((other) => other !== block);
  return [...new Set([...(kind === 'variable' ? ownNamesIn(block) : []), ...makers.map(nameOn)])];
}

/** Blocks that use a name follow it when it changes, unless another block still makes the old one. */
export function nameField(block: Block, kind: NameKind): Field<string> {
  const twinOf = (name: string): string | undefined => namesFor(block, kind).find((other) => looksTheSame(other, name));
  const problemWith = (name: string): Phrase | null => {
    if (!name || name.length > LIMITS.nameLength) return texts('nameNeeded', { limit: LIMITS.nameLength });
    return kind === 'function' && twinOf(name) ? texts('nameTaken', { name }) : null;
  };
  return new NameField(problemWith, (from, typed) => {
    const others = namesFor(block, kind);
    // A name that only looks like one that the program has is that name, and not a second variable.
    const to = others.includes(typed) ? typed : (twinOf(typed) ?? typed);
    block.setFieldValue(to, typeOf(block));
    if (others.includes(from)) return;
    for (const user of sharing(block, kind, NAMES[kind].users)) {
      if (nameOn(user) === from) user.setFieldValue(to, typeOf(user));
    }
  });
}
