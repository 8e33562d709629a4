import { InputError } from '../src/core/input/input-error.ts';
import { LIMITS } from '../src/core/input/limits.ts';
import { faultOf } from '../src/core/language/offer.ts';
import { statementFrom, type Program, type StoredStatement } from '../src/core/language/program.ts';
import { readProgram } from '../src/core/language/read-program.ts';
import type { Vocabulary } from '../src/core/language/vocabulary.ts';
import type { Phrase } from '../src/core/text/catalogue.ts';
import type { EditorSetup, Unfinished } from './editor.ts';
import { everyPiece, inReadingOrder, isValue, mapValues, type PlainBlock, type Stack } from './plain-blocks.ts';
import { texts } from './texts.ts';

/** What a workspace says. */
export interface WorkspaceProgram {
  readonly program: Program;
  /** The piece at each `BlockIndex`. */
  readonly pieces: readonly PlainBlock[];
  readonly unfinished: Unfinished | null;
}

/** Reads the blocks under "when run", which is the first stack, and the functions. */
export function readStacks(stacks: readonly Stack[], vocabulary: Vocabulary): WorkspaceProgram {
  const top = stacks[0]!.pieces.slice(1);
  const placeOf = ({ traits }: PlainBlock): number => traits?.place ?? Number.MAX_SAFE_INTEGER;
  const definitions = stacks
    .flatMap(({ pieces: [hat, ...body] }) => (hat?.type === 'define' ? [{ ...hat, mouths: { do: body } }] : []))
    .sort((one, other) => placeOf(one) - placeOf(other));
  for (const definition of definitions) top.splice(placeOf(definition), 0, definition);
  const program = top.map((piece) => statementOf(piece, vocabulary));
  const pieces = inReadingOrder(top);
  return { program, pieces, unfinished: findUnfinished(pieces, vocabulary) ?? refusalOf(program, vocabulary) };
}

/** The statements in any stack, loose or not, that the level does not offer. */
export const notOnOffer = (stacks: readonly Stack[], { offer, vocabulary }: EditorSetup): PlainBlock[] =>
  inReadingOrder(stacks.flatMap(({ pieces }) => pieces)).filter(
    (piece) =>
      piece.type !== 'start' &&
      !isValue(piece) &&
      faultOf(statementFrom(statementOf(piece, vocabulary)), offer, vocabulary.goal) !== null,
  );

function statementOf(
  { type, traits = {}, fields, sockets, mouths }: PlainBlock,
  vocabulary: Vocabulary,
): StoredStatement {
  const values = mapValues(sockets, (value) => valueOf(value, vocabulary));
  const id = traits.id === undefined ? null : { id: traits.id };
  if (type !== 'action') {
    // On the workspace, a function's body hangs under its hat and is not in a mouth.
    const inside = type === 'define' ? { do: [], ...mouths } : mouths;
    const bodies = mapValues(inside, (body) => body.map((piece) => statementOf(piece, vocabulary)));
    return { ...fields, ...values, ...bodies, ...id } as StoredStatement;
  }
  const given = Object.values(values);
  if (!id && !given.length) return traits.name ?? '';
  return { action: traits.name, ...(given.length > 0 && { with: given }), ...id } as StoredStatement;
}

function valueOf({ type, traits, fields, sockets }: PlainBlock, vocabulary: Vocabulary): unknown {
  const values = mapValues(sockets, (value) => valueOf(value, vocabulary));
  if (type === 'number' || type === 'test') return fields?.[type];
  if (type === 'goal') return vocabulary.goal;
  if (type === 'sensor') return traits?.name;
  if (type === 'and' || type === 'or') return { [type]: Object.values(values) };
  return type === 'math' || type === 'compare' ? { ...fields, of: Object.values(values) } : { ...fields, ...values };
}

function findUnfinished(pieces: readonly PlainBlock[], vocabulary: Vocabulary): Unfinished | null {
  const functions = pieces.filter(({ type }) => type === 'define');
  const problemOf = (piece: PlainBlock): Phrase | null => {
    const { type, traits, fields } = piece;
    const name = String(traits?.name ?? fields?.[type]);
    const definition = functions.find((other) => other.fields?.define === name);
    const words = { action: vocabulary.actions, test: vocabulary.conditions, sensor: vocabulary.sensors ?? {} }[type];
    if (words) return Object.hasOwn(words, name) ? null : texts('noSuchWord', { name });
    if (!name.trim()) return texts('nameNeeded', { limit: LIMITS.nameLength });
    if (type === 'call' && !definition) return texts('noSuchFunction', { name });
    return type === 'define' && definition !== piece ? texts('nameTaken', { name }) : null;
  };
  for (const [block, piece] of pieces.entries()) {
    const why = [piece, ...everyPiece(Object.values(piece.sockets ?? {}))].map(problemOf).find(Boolean);
    if (why) return { block, why };
  }
  return null;
}

/** Whatever else the language refuses, such as nesting too deep, in its own words. */
function refusalOf(program: Program, vocabulary: Vocabulary): Unfinished | null {
  try {
    readProgram(program, vocabulary);
    return null;
  } catch (error) {
    if (error instanceof InputError) return { block: 0, why: error.phrase };
    throw error;
  }
}
