import type { Block, BlockSvg, Field } from 'blockly/core';
import { LIMITS } from '../src/core/input/limits.ts';
import { looksTheSame } from '../src/core/input/names.ts';
import type { NumberParameter } from '../src/core/language/vocabulary.ts';
import type { Phrase } from '../src/core/text/catalogue.ts';
import { testsOnOffer } from './defaults.ts';
import { ChoiceField, NameField, NumberField, type IconField } from './fields.ts';
import { iconUrl } from './icons.ts';
import { traitsOf, typeOf } from './serialise.ts';
import { shapeOf, wordOf, type FieldSlot } from './shapes.ts';
import { texts } from './texts.ts';
import { setupOf } from './theme.ts';

const SIGNS: Record<string, string> = { '!=': '≠', '<=': '≤', '>=': '≥', '-': '−', '*': '×', '/': '÷' };

/** The types of block that make a name, and those that use one. Each keeps it in a field called after its type. */
const NAMES = {
  function: { makers: ['define'], users: ['call'] },
  variable: { makers: ['set', 'count'], users: ['get', 'change'] },
};

export function fieldFor(slot: FieldSlot, block: BlockSvg): Field<string> {
  const { lang } = setupOf(block);
  switch (slot.kind) {
    case 'digits':
      return new NumberField(() => rangeOf(block));
    case 'test':
      return testField(block);
    case 'sign':
      return new ChoiceField(
        () => slot.signs,
        (sign) => ({ label: sign === '%' ? texts('remainder')(lang) : (SIGNS[sign] ?? sign) }),
      );
    case 'function':
    case 'variable':
      return new ChoiceField(
        () => [...new Set(blocksOfTypes(block, NAMES[slot.kind as keyof typeof NAMES].makers).map(nameOn))],
        (label) => ({ label }),
      );
    case 'newFunction':
    case 'newVariable':
      return nameField(block, slot.kind === 'newFunction' ? 'function' : 'variable');
  }
}

const nameOn = (block: Block): string => block.getFieldValue(typeOf(block));

const blocksOfTypes = ({ workspace }: Block, types: readonly string[]): Block[] =>
  workspace.getAllBlocks().filter((block) => types.includes(typeOf(block)));

function rangeOf(number: Block): NumberParameter {
  const owner = number.getParent()!;
  const { sockets } = shapeOf({ type: typeOf(owner), traits: traitsOf(owner) }, setupOf(owner).vocabulary);
  return sockets![owner.getInputWithBlock(number)!.name] as Omit<NumberParameter, 'kind'>;
}

function testField(block: Block): Field<string> {
  const setup = setupOf(block);
  const describe = (name: string): { label: string; icon: string } => {
    const { label, icon } = wordOf(setup.vocabulary.conditions, name);
    return { label: label(setup.lang), icon };
  };
  // In the toolbox the icon is enough, and keeps it narrow.
  const field = new ChoiceField(() => testsOnOffer(setup), describe, setup.iconsOnly || block.isInFlyout);
  field.setValidator((name) => {
    (block.getField('icon') as IconField).setValue(iconUrl(describe(name).icon), false);
    return name;
  });
  return field;
}

/** Blocks that use a name follow it when it changes, unless another block still makes the old one. */
function nameField(block: Block, kind: keyof typeof NAMES): Field<string> {
  const { makers, users } = NAMES[kind];
  const madeElsewhere = (): string[] =>
    blocksOfTypes(block, makers).flatMap((other) => (other === block ? [] : nameOn(other)));
  const twinOf = (name: string): string | undefined => madeElsewhere().find((other) => looksTheSame(other, name));
  const problemWith = (name: string): Phrase | null => {
    if (!name || name.length > LIMITS.nameLength) return texts('nameNeeded', { limit: LIMITS.nameLength });
    return kind === 'function' && twinOf(name) ? texts('nameTaken', { name }) : null;
  };
  return new NameField(problemWith, (from, typed) => {
    // A name that only looks like one that the program has is that name, and not a second variable.
    const to = madeElsewhere().includes(typed) ? typed : (twinOf(typed) ?? typed);
    block.setFieldValue(to, typeOf(block));
    if (madeElsewhere().includes(from)) return;
    for (const user of blocksOfTypes(block, users)) if (nameOn(user) === from) user.setFieldValue(to, typeOf(user));
  });
}
