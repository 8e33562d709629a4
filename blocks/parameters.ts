// Changes to the number of a block's parts. They are made to the plain blocks, which the workspace then shows anew.
import { completed, freeName, namesIn } from './defaults.ts';
import type { EditorSetup } from './editor.ts';
import { mapValues, numbered, ownNamesOf, type OwnNames, type PlainBlock, type Stack } from './plain-blocks.ts';

const isCall = ({ type }: PlainBlock): boolean => type === 'call' || type === 'result';
const calleeOf = ({ type, fields }: PlainBlock): string => String(fields?.[type]);

/** Each function's stack, by its name. Of two with one name, the first counts. */
export const definitionsIn = (stacks: readonly Stack[]): Map<string, readonly PlainBlock[]> =>
  new Map(
    stacks
      .flatMap(({ pieces }) => (pieces[0]?.type === 'define' ? [[calleeOf(pieces[0]), pieces] as const] : []))
      .reverse(),
  );

/** The call with a place for each parameter of `hat`. Those that it has keep what is in them. */
export function callTo(hat: PlainBlock, call: PlainBlock): PlainBlock {
  const { params } = ownNamesOf(hat);
  return {
    ...call,
    traits: { ...call.traits, size: params.length || undefined },
    fields: { [call.type]: calleeOf(hat), ...numbered(params, 'caption') },
  };
}

function mapPieces(stacks: readonly Stack[], change: (piece: PlainBlock) => PlainBlock): Stack[] {
  const inside = (piece: PlainBlock): PlainBlock =>
    change({
      ...piece,
      sockets: mapValues(piece.sockets, inside),
      mouths: mapValues(piece.mouths, (body) => body.map(inside)),
    });
  return stacks.map((stack) => ({ ...stack, pieces: stack.pieces.map(inside) }));
}

/** The stacks with every call fitted to its function's parameters, or null if they all fit already. */
export function withCallsMatched(stacks: readonly Stack[], setup: EditorSetup): Stack[] | null {
  const definitions = definitionsIn(stacks);
  let hasChanged = false;
  const matched = mapPieces(stacks, (piece) => {
    const hat = isCall(piece) && definitions.get(calleeOf(piece))?.[0];
    const call = hat && callTo(hat, piece);
    if (!call || JSON.stringify(call.fields) === JSON.stringify(piece.fields)) return piece;
    hasChanged = true;
    return completed(call, setup);
  });
  return hasChanged ? matched : null;
}

/** The list or the `join` whose key is given, with one place more or one fewer at its end. */
export const withSizeChanged = (stacks: readonly Stack[], key: string, by: 1 | -1, setup: EditorSetup): Stack[] =>
  mapPieces(stacks, (piece) => {
    if (piece.key !== key) return piece;
    const { size = 0 } = piece.traits!;
    const last = piece.sockets?.[size - 1];
    // A list of colours goes on with a colour.
    const isAlike = piece.traits!.name === 'list' && (last?.type === 'text' || last?.type === 'colour');
    const sockets = isAlike ? { ...piece.sockets, [size]: { ...last, key: undefined } } : piece.sockets;
    return completed({ ...piece, traits: { ...piece.traits, size: size + by }, sockets }, setup);
  });

const withOwnNames = (hat: PlainBlock, { params, locals }: OwnNames): PlainBlock => ({
  ...hat,
  traits: { ...hat.traits, size: params.length || undefined, locals: locals.length || undefined },
  fields: { define: calleeOf(hat), ...numbered(params, 'param'), ...numbered(locals, 'local') },
});

/** The new name is one that no variable has, so that it hides none. */
export function withNameAdded(stacks: readonly Stack[], key: string, part: keyof OwnNames, stem: string): Stack[] {
  return mapPieces(stacks, (piece) => {
    if (piece.key !== key) return piece;
    const names = ownNamesOf(piece);
    const name = freeName(stem, [...namesIn(stacks).globals, ...names.params, ...names.locals]);
    return withOwnNames(piece, { ...names, [part]: [...names[part], name] });
  });
}

/** A parameter takes its argument out of every call, and the other arguments stay with theirs. */
export function withNameRemoved(stacks: readonly Stack[], key: string, name: string): Stack[] {
  const hat = stacks.find(({ pieces }) => pieces[0]!.key === key)!.pieces[0]!;
  const { params, locals } = ownNamesOf(hat);
  const isKept = (other: string): boolean => other !== name;
  const after = withOwnNames(hat, { params: params.filter(isKept), locals: locals.filter(isKept) });
  return mapPieces(stacks, (piece) => {
    if (piece.key === key) return after;
    if (!isCall(piece) || calleeOf(piece) !== calleeOf(hat)) return piece;
    const kept = Object.values(piece.sockets ?? {}).filter((_, place) => isKept(params[place]!));
    return { ...callTo(after, piece), sockets: numbered(kept) };
  });
}
