import { Blocks, FieldLabel, type BlockSvg, type Field, type Input } from 'blockly/core';
import { fieldFor } from './field-for.ts';
import { IconField } from './fields.ts';
import { ICONS } from './icons.ts';
import type { Traits } from './pieces.ts';
import { TYPE_PREFIX } from './serialise.ts';
import { BLOCK_TYPES, shapeOf, type Shape } from './shapes.ts';
import { texts } from './texts.ts';
import { setupOf } from './theme.ts';

const CHECKS = { condition: 'Boolean', goal: 'Boolean', number: 'Number' };
const MARK = /\{(\w+)\}/g;

/** Gives Blockly one type for each shape. A block is built when its traits arrive, from its own workspace's setup. */
export function defineBlocks(): void {
  for (const type of BLOCK_TYPES) {
    Blocks[TYPE_PREFIX + type] ??= {
      saveExtraState: (): Traits => ({}),
      loadExtraState(this: BlockSvg, traits: Traits): void {
        this.saveExtraState = () => traits;
        build(this, type, shapeOf({ type, traits }, setupOf(this).vocabulary));
      },
    };
  }
}

function build(block: BlockSvg, type: string, shape: Shape): void {
  // In a strip, every block is one row high, which leaves the room to the program.
  const flat = block.workspace.isFlyout && block.workspace.horizontalLayout;
  block.setStyle(shape.family);
  block.setInputsInline(true);
  if (shape.joins === 'condition' || shape.joins === 'number') block.setOutput(true, CHECKS[shape.joins]);
  else block.setNextStatement(true);
  if (shape.joins === 'statement') block.setPreviousStatement(true);
  if (shape.joins === 'hat' && !flat) block.hat = 'cap';
  addFirstRow(block, type, shape);
  for (const mouth of shape.mouths ?? []) {
    if (mouth === 'else') addElse(block);
    if (!flat) block.appendStatementInput(mouth);
  }
  if (type === 'start') block.setMovable(false);
  if (type === 'start' || setupOf(block).mode !== 'edit') block.setDeletable(false);
}

function addFirstRow(block: BlockSvg, type: string, { icon, label, fields = {}, sockets = {} }: Shape): void {
  const { lang, iconsOnly } = setupOf(block);
  const words = label(lang);
  const wordless = icon !== undefined && (iconsOnly || (type === 'goal' && block.isInFlyout));
  // The longest blocks take several rows where width is short: in a column toolbox, and under a strip.
  const folded = Object.keys(sockets).length > 2 && block.isInFlyout !== block.workspace.horizontalLayout;
  let waiting: [Field<string>, string?][] = [];
  const place = (input: Input): void => {
    for (const [field, name] of waiting) input.appendField(field, name);
    waiting = [];
  };
  if (icon !== undefined || type === 'test') {
    waiting.push([iconField(block, icon ?? '', wordless ? words.replace(MARK, '').trim() : ''), 'icon']);
  }
  for (const [index, part] of words.split(MARK).entries()) {
    const [field, socket] = index % 2 ? [fields[part], sockets[part]] : [];
    if (folded && index === 4) block.appendEndRowInput();
    if (field) waiting.push([fieldFor(field, block), part]);
    else if (socket) place(block.appendValueInput(part).setCheck(CHECKS[socket.kind]));
    else if (part.trim() && !wordless) waiting.push([new FieldLabel(part.trim())]);
  }
  if (waiting.length) place(block.appendDummyInput());
}

function addElse(block: BlockSvg): void {
  const { lang, iconsOnly } = setupOf(block);
  const word = texts('else')(lang);
  const row = block.appendDummyInput().appendField(iconField(block, ICONS.else, iconsOnly ? word : ''));
  if (!iconsOnly) row.appendField(new FieldLabel(word));
}

function iconField(block: BlockSvg, icon: string, spoken: string): IconField {
  const size = block.outputConnection ? 24 : 28;
  return new IconField(icon, setupOf(block).iconsOnly ? size + 8 : size, spoken);
}
