import { LIMITS } from '../src/core/input/limits.ts';
import type { EditorSetup } from './editor.ts';
import { everyPiece, mapValues, type PlainBlock, type Stack } from './plain-blocks.ts';
import { BLOCK_TYPES, shapeOf, type FieldSlot, type Socket } from './shapes.ts';
import { texts } from './texts.ts';

/** The game's own conditions that the level offers. */
export const testsOnOffer = ({ offer, vocabulary }: EditorSetup): string[] =>
  offer.conditions.filter((name) => Object.hasOwn(vocabulary.conditions, name));

/** The names that the stacks give to functions and to variables. */
export function namesIn(stacks: readonly Stack[]): { functions: string[]; variables: string[] } {
  const pieces = everyPiece(stacks.flatMap((stack) => stack.pieces));
  const named = (...types: string[]): string[] => [
    ...new Set(pieces.filter(({ type }) => types.includes(type)).map(({ type, fields }) => String(fields?.[type]))),
  ];
  return { functions: named('define'), variables: named('set', 'count') };
}

/** `stem`, or if that is taken, `stem` and a number, cut to the length that a name may have. */
export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) {
    name = `${stem.slice(0, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
  }
  return name;
}

/** What a socket holds before the pupil changes it. */
export function builtInFor(socket: Socket, setup: EditorSetup): PlainBlock {
  if (socket.kind === 'number') return { type: 'number', fields: { number: socket.initial } };
  if (socket.kind === 'goal') return { type: 'goal' };
  const { goal } = setup.vocabulary;
  return { type: 'test', fields: { test: testsOnOffer(setup).find((name) => name !== goal) ?? goal } };
}

function initialValue(slot: FieldSlot, { lang, vocabulary }: EditorSetup): string | number {
  if (slot.kind === 'sign') return slot.signs[0]!;
  if (slot.kind === 'digits') return 0;
  if (slot.kind === 'test') return vocabulary.goal;
  return texts(slot.kind === 'function' || slot.kind === 'newFunction' ? 'firstFunction' : 'firstVariable')(lang);
}

/** The piece with exactly the fields, sockets and mouths that its shape has today. */
export function completed(piece: PlainBlock, setup: EditorSetup): PlainBlock {
  const { fields, sockets, mouths = [] } = shapeOf(piece, setup.vocabulary);
  return {
    ...piece,
    fields: mapValues(fields, (slot, name) => piece.fields?.[name] ?? initialValue(slot, setup)),
    sockets: mapValues(sockets, (socket, name) => {
      const given = piece.sockets?.[name];
      const fits = given && joinsOf(given, setup) === (socket.kind === 'number' ? 'number' : 'condition');
      return fits ? completed(given, setup) : builtInFor(socket, setup);
    }),
    mouths: Object.fromEntries(mouths.map((name) => [name, completedStatements(piece.mouths?.[name] ?? [], setup)])),
  };
}

export const joinsOf = (piece: PlainBlock, { vocabulary }: EditorSetup): string | null =>
  BLOCK_TYPES.includes(piece.type) ? shapeOf(piece, vocabulary).joins : null;

/** A type of block that no longer exists becomes a flagged stand-in, followed by whatever it held. */
export const completedStatements = (pieces: readonly PlainBlock[], setup: EditorSetup): PlainBlock[] =>
  pieces.flatMap((piece) =>
    joinsOf(piece, setup) === 'statement'
      ? [completed(piece, setup)]
      : completedStatements(
          [{ type: 'action', traits: { name: piece.type } }, ...Object.values(piece.mouths ?? {}).flat()],
          setup,
        ),
  );
