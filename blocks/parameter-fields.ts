import { FieldImage, FieldLabelSerializable, type Block, type BlockSvg, type Field } from 'blockly/core';
import { LIMITS } from '../src/core/input/limits.ts';
import { looksTheSame } from '../src/core/input/names.ts';
import { offersBlock } from '../src/core/language/offer.ts';
import type { Phrase } from '../src/core/text/catalogue.ts';
import { ADDED_ICONS } from './added-words/icons.ts';
import { texts } from './added-words/texts.ts';
import { Rebuilding } from './events.ts';
import { NameField } from './fields.ts';
import { ICONS, iconUrl } from './icons.ts';
import { blocksNaming, nameOn, ownNamesIn } from './names.ts';
import { withNameAdded, withNameRemoved, withSizeChanged } from './parameters.ts';
import { pickChoice } from './pickers/choice-picker.ts';
import { traitsOf, typeOf } from './serialise.ts';
import { texts as basicTexts } from './texts.ts';
import { setupOf } from './theme.ts';

/** The side of a button, with the room round its picture that a finger may hit. */
const BUTTON = 40;
const ADDED = {
  params: { label: texts('addParameter'), icon: ADDED_ICONS.parameter, stem: texts('firstParameter') },
  locals: { label: texts('addLocal'), icon: ICONS.set, stem: texts('firstLocal') },
};

interface Option {
  readonly label: Phrase;
  readonly icon: string;
  readonly change: Rebuilding['change'];
}

/** A parameter's name, before its argument in a call. */
export const captionField = (): Field<string> => new FieldLabelSerializable('');

/** The name of a parameter or a local variable. The function's blocks and its calls follow it when it changes. */
export function ownNameField(hat: Block): Field<string> {
  const problemWith = (name: string): Phrase | null => {
    if (!name || name.length > LIMITS.nameLength) return basicTexts('nameNeeded', { limit: LIMITS.nameLength });
    const others = [...hat.getFields()].filter((other) => other !== field && /^(param|local)/.test(other.name ?? ''));
    return others.some((other) => looksTheSame(other.getValue(), name)) ? texts('ownNameTaken', { name }) : null;
  };
  const field: NameField = new NameField(problemWith, (from, to) => {
    for (const block of blocksNaming('variable', hat.getDescendants(false))) {
      if (nameOn(block) === from) block.setFieldValue(to, typeOf(block));
    }
    for (const block of blocksNaming('function', hat.workspace.getAllBlocks())) {
      const caption = block !== hat && nameOn(block) === nameOn(hat) && /^param(\d+)$/.exec(field.name!);
      if (caption) block.getField(`caption${caption[1]}`)?.setValue(to);
    }
  });
  return field;
}

/** The − and + of a function, a list or a `join`. Where a button could mean several things, it asks which. */
export function sizeButtons(block: BlockSvg, leastSize: number): Field<string>[] {
  const setup = setupOf(block);
  if (setup.mode !== 'edit' || block.isInFlyout) return [];
  const options = typeOf(block) === 'define' ? optionsOfFunction : optionsOfList;
  const { size = 0, locals = 0 } = traitsOf(block);
  const ways = [
    ...(size + locals > leastSize ? ['fewer' as const] : []),
    ...(options(block, 'more').length ? ['more' as const] : []),
  ];
  return ways.map((way) => {
    const label = texts(typeOf(block) === 'define' ? (`${way}Names` as const) : way)(setup.lang);
    const picture = `<g transform="translate(2.4 2.4) scale(.8)">${ADDED_ICONS[way]}</g>`;
    return new FieldImage(iconUrl(picture), BUTTON, BUTTON, label, (field) =>
      choose(field, label, options(block, way)),
    );
  });
}

function choose(field: Field<string>, label: string, options: readonly Option[]): void {
  const block = field.getSourceBlock() as BlockSvg;
  // The workspace is built anew, which has to wait until Blockly has finished with the tap.
  const take = ({ change }: Option): void =>
    queueMicrotask(() => block.getSvgRoot().dispatchEvent(new Rebuilding(change)));
  if (options.length === 1) return take(options[0]!);
  const { lang } = setupOf(block);
  pickChoice(field, {
    label,
    choices: options.map((option, index) => ({
      value: `${index}`,
      label: option.label(lang),
      image: iconUrl(option.icon),
    })),
    look: 'list',
    onChoice: (index) => take(options[Number(index)]!),
  });
}

const optionsOfList = (block: Block, way: 'more' | 'fewer'): Option[] => [
  {
    label: texts(way),
    icon: ADDED_ICONS[way],
    change: (stacks) => withSizeChanged(stacks, block.id, way === 'more' ? 1 : -1, setupOf(block)),
  },
];

function optionsOfFunction(hat: Block, way: 'more' | 'fewer'): Option[] {
  const { offer, lang } = setupOf(hat);
  if (way === 'fewer') {
    return ownNamesIn(hat).map((name) => ({
      label: texts('removeName', { name }),
      icon: ICONS.bin,
      change: (stacks) => withNameRemoved(stacks, hat.id, name),
    }));
  }
  const { size = 0, locals = 0 } = traitsOf(hat);
  return (['params', 'locals'] as const)
    .filter((part) => offersBlock(offer, part) && size + locals < LIMITS.localNames)
    .map((part) => ({
      ...ADDED[part],
      change: (stacks) => withNameAdded(stacks, hat.id, part, ADDED[part].stem(lang)),
    }));
}
