import type { Block, BlockSvg, Field } from 'blockly/core';
import { LIMITS } from '../src/core/input/limits.ts';
import { offersBlock } from '../src/core/language/offer.ts';
import { COMPARISONS, OPERATIONS } from '../src/core/language/tree.ts';
import type { NumberParameter } from '../src/core/language/vocabulary.ts';
import { testsOnOffer } from './defaults.ts';
import type { EditorSetup } from './editor.ts';
import { ChoiceField, NumberField, type IconField } from './fields.ts';
import { iconUrl } from './icons.ts';
import { nameField, namesFor } from './names.ts';
import { socketAround } from './serialise.ts';
import { signLabel, wordOf, type FieldSlot } from './shapes.ts';
import { setupOf } from './theme.ts';

export function fieldFor(slot: FieldSlot, block: BlockSvg): Field<string> {
  const setup = setupOf(block);
  const added = setup.extension?.fieldFor(slot, block);
  if (added) return added;
  const { kind } = slot;
  switch (kind) {
    case 'test':
      return testField(block);
    case 'math':
    case 'compare':
      return new ChoiceField(
        () => (kind === 'math' ? operationsIn(setup) : COMPARISONS),
        (sign) => ({ label: signLabel(sign, setup)(setup.lang) }),
      );
    case 'function':
    case 'variable':
      return new ChoiceField(
        () => namesFor(block, kind),
        (label) => ({ label }),
      );
    case 'newFunction':
    case 'newVariable':
      return nameField(block, kind === 'newFunction' ? 'function' : 'variable');
    default:
      return new NumberField(() => rangeOf(block));
  }
}

function operationsIn({ offer }: EditorSetup): string[] {
  const ifOffered = (name: string): string[] => (offersBlock(offer, name) ? [name] : []);
  const first = offersBlock(offer, 'math') ? OPERATIONS : [];
  return [...first.slice(0, 3), ...ifOffered('divide'), ...first.slice(3), ...ifOffered('power')];
}

/** The numbers that may be typed in a block. Those of the language are whole in a level of the first blocks. */
export function rangeOf(number: Block): NumberParameter {
  const socket = socketAround(number);
  const kind = setupOf(number).extension ? 'decimal' : 'whole';
  if (!socket || !('least' in socket)) return { kind, least: -LIMITS.number, most: LIMITS.number, initial: 0 };
  return socket.kind === 'number' || socket.kind === 'any' ? { ...socket, kind } : (socket as NumberParameter);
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
