import { refuse } from '../src/core/input/input-error.ts';
import { LIMITS } from '../src/core/input/limits.ts';
import { countBlocks, treeOf, type Program } from '../src/core/language/program.ts';
import { blockName, type Expression, type Statement, type Tree } from '../src/core/language/tree.ts';
import type { Vocabulary } from '../src/core/language/vocabulary.ts';
import { mapValues, type PlainBlock, type Stack, type Traits } from './plain-blocks.ts';
import { shapeOf, type Socket } from './shapes.ts';
import { isTooLarge, TOO_MANY } from './size-limit.ts';

/** The stacks that show a program: "when run", each function, then each loose block by itself. */
export function stacksOf(program: Program, loose: Program, vocabulary: Vocabulary): Stack[] {
  if (countBlocks(program) + countBlocks(loose) > LIMITS.editorBlocks) refuse(TOO_MANY);
  const main: PlainBlock[] = [{ type: 'start' }];
  const stacks = [{ pieces: main }];
  for (const [place, statement] of treeOf([...program, ...loose]).entries()) {
    const piece = statementPiece(statement, vocabulary);
    if (statement.kind === 'define') {
      const body = statement.body.map((inner) => statementPiece(inner, vocabulary));
      stacks.push({ pieces: [{ ...piece, traits: { ...piece.traits, place } }, ...body] });
    } else if (place < program.length) main.push(piece);
    else stacks.push({ pieces: [piece] });
  }
  return isTooLarge(stacks) ? refuse(TOO_MANY) : stacks;
}

/** What goes in a block, by the names that its shape gives them. */
interface Parts {
  readonly fields?: PlainBlock['fields'];
  readonly sockets?: Readonly<Record<string, Expression>>;
  readonly mouths?: Readonly<Record<string, Tree>>;
}

function statementPiece(statement: Statement, vocabulary: Vocabulary): PlainBlock {
  const traits = statement.id === undefined ? {} : { id: statement.id };
  return statement.kind === 'action'
    ? filled('action', { ...traits, name: statement.name }, partsOf(statement), vocabulary)
    : filled(blockName(statement), traits, partsOf(statement), vocabulary);
}

function partsOf(statement: Statement): Parts {
  switch (statement.kind) {
    case 'action':
      return { sockets: numbered(statement.args) };
    case 'repeat':
      return { sockets: { repeat: statement.times }, mouths: { do: statement.body } };
    case 'until':
    case 'while':
      return { sockets: { [statement.kind]: statement.condition }, mouths: { do: statement.body } };
    case 'if': {
      const { condition, body, elseBody } = statement;
      return { sockets: { if: condition }, mouths: { do: body, ...(elseBody && { else: elseBody }) } };
    }
    case 'define':
    case 'call':
      return { fields: { [statement.kind]: statement.name } };
    case 'waitUntil':
      return { sockets: { waitUntil: statement.condition } };
    case 'set':
      return { fields: { set: statement.variable }, sockets: { to: statement.value } };
    case 'change':
      return { fields: { change: statement.variable }, sockets: { by: statement.by } };
    case 'count': {
      const { variable, from, to, by, body } = statement;
      return { fields: { count: variable }, sockets: { from, to, by }, mouths: { do: body } };
    }
    case 'forEach':
    case 'return':
    case 'command':
    case 'comment':
      throw new Error(`No block shows "${statement.kind}".`);
  }
}

function valuePiece(value: Expression, socket: Socket, vocabulary: Vocabulary): PlainBlock {
  switch (value.kind) {
    case 'number':
      return { type: 'number', fields: { number: value.value } };
    case 'sensor':
      return { type: 'sensor', traits: { name: value.name } };
    case 'condition': {
      const isGoal = socket.kind === 'goal' && value.name === vocabulary.goal;
      return isGoal ? { type: 'goal' } : { type: 'test', fields: { test: value.name } };
    }
    case 'variable':
      return filled('get', {}, { fields: { get: value.name } }, vocabulary);
    case 'math':
    case 'compare': {
      const parts = { fields: { [value.kind]: value.operator }, sockets: numbered([value.left, value.right]) };
      return filled(value.kind, {}, parts, vocabulary);
    }
    case 'not':
      return filled('not', {}, { sockets: { not: value.operand } }, vocabulary);
    case 'and':
    case 'or':
      return filled(value.kind, { size: value.operands.length }, { sockets: numbered(value.operands) }, vocabulary);
    case 'text':
    case 'colour':
    case 'boolean':
    case 'op':
    case 'result':
      throw new Error(`No block shows "${value.kind}".`);
  }
}

const numbered = (values: readonly Expression[]): Parts['sockets'] => Object.fromEntries(values.entries());

function filled(
  type: string,
  traits: Traits,
  { fields = {}, sockets, mouths }: Parts,
  vocabulary: Vocabulary,
): PlainBlock {
  const shape = shapeOf({ type, traits }, vocabulary);
  return {
    type,
    traits,
    fields,
    sockets: mapValues(shape.sockets, (socket, name) => valuePiece(sockets![name]!, socket, vocabulary)),
    mouths: mapValues(mouths, (body) => body.map((inner) => statementPiece(inner, vocabulary))),
  };
}
