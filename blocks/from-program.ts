import { refuse } from '../src/input/input-error.ts';
import { LIMITS } from '../src/input/limits.ts';
import { blockName, countBlocks } from '../src/language/program.ts';
import type { Condition, Expression, Program, Statement } from '../src/language/program.ts';
import type { Vocabulary } from '../src/language/vocabulary.ts';
import { mapValues, type Piece, type Stack, type Traits } from './pieces.ts';
import { shapeOf, type Socket } from './shapes.ts';
import { isTooLarge, TOO_MANY } from './size-limit.ts';

/** The stacks that show a program: "when run", each function, then each loose block by itself. */
export function stacksOf(program: Program, loose: Program, vocabulary: Vocabulary): Stack[] {
  if (countBlocks(program) + countBlocks(loose) > LIMITS.editorBlocks) refuse(TOO_MANY);
  const main: Piece[] = [{ type: 'start' }];
  const stacks = [{ pieces: main }];
  for (const [place, statement] of [...program, ...loose].entries()) {
    const piece = statementPiece(statement, vocabulary);
    if (typeof statement !== 'string' && 'define' in statement) {
      const body = statement.do.map((inner) => statementPiece(inner, vocabulary));
      stacks.push({ pieces: [{ ...piece, traits: { ...piece.traits, place } }, ...body] });
    } else if (place < program.length) main.push(piece);
    else stacks.push({ pieces: [piece] });
  }
  return isTooLarge(stacks) ? refuse(TOO_MANY) : stacks;
}

function statementPiece(statement: Statement, vocabulary: Vocabulary): Piece {
  if (typeof statement === 'string') return { type: 'action', traits: { name: statement } };
  const traits = statement.id === undefined ? {} : { id: statement.id };
  return 'action' in statement
    ? filled('action', { ...traits, name: statement.action }, { ...statement.with }, vocabulary)
    : filled(blockName(statement), traits, statement, vocabulary);
}

function valuePiece(value: Condition | Expression, { kind }: Socket, vocabulary: Vocabulary): Piece {
  if (typeof value === 'number') return { type: 'number', fields: { number: value } };
  if (typeof value === 'string') {
    if (kind === 'number') return { type: 'sensor', traits: { name: value } };
    return kind === 'goal' && value === vocabulary.goal ? { type: 'goal' } : { type: 'test', fields: { test: value } };
  }
  if ('and' in value) return filled('and', { size: value.and.length }, value.and, vocabulary);
  if ('or' in value) return filled('or', { size: value.or.length }, value.or, vocabulary);
  if ('of' in value) return filled('math' in value ? 'math' : 'compare', {}, { ...value, ...value.of }, vocabulary);
  return filled('not' in value ? 'not' : 'get', {}, value, vocabulary);
}

/** A piece whose fields, sockets and mouths come from the parts of the same names. */
function filled(type: string, traits: Traits, source: object, vocabulary: Vocabulary): Piece {
  const parts = source as Record<string, unknown>;
  const { fields, sockets, mouths = [] } = shapeOf({ type, traits }, vocabulary);
  const body = (name: string): Piece[] => (parts[name] as Program).map((inner) => statementPiece(inner, vocabulary));
  return {
    type,
    traits,
    fields: mapValues(fields, (_, name) => parts[name] as string),
    sockets: mapValues(sockets, (socket, name) => valuePiece(parts[name] as Condition, socket, vocabulary)),
    mouths: Object.fromEntries(mouths.map((name) => [name, body(name)])),
  };
}
