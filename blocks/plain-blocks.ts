/** A block as plain data. Drafts, undo and the program are all made from these, so none of them needs Blockly. */
export interface PlainBlock {
  readonly type: string;
  /** Tells this block from the others in its workspace, and stays the same through undo. */
  readonly key?: string;
  readonly traits?: Traits;
  readonly fields?: Readonly<Record<string, string | number>>;
  /** Conditions and numbers. */
  readonly sockets?: Readonly<Record<string, PlainBlock>>;
  /** Statements inside it. */
  readonly mouths?: Readonly<Record<string, readonly PlainBlock[]>>;
}

/** What a block carries that the pupil cannot change. */
export interface Traits {
  /** Which action, sensor or goal it is. */
  readonly name?: string;
  /** The `id` that an author gave the statement. */
  readonly id?: string;
  /** Where an author put a definition among the top-level statements. */
  readonly place?: number;
  /** How many conditions an `and` or an `or` joins. */
  readonly size?: number;
}

/** Blocks one under another. `x` runs in the direction of reading; a stack with no position is given a free one. */
export interface Stack {
  readonly x?: number;
  readonly y?: number;
  readonly pieces: readonly PlainBlock[];
}

/** The pieces and all that is in them, in reading order. */
export const everyPiece = (pieces: readonly PlainBlock[]): PlainBlock[] =>
  pieces.flatMap((piece) => [
    piece,
    ...everyPiece([...Object.values(piece.sockets ?? {}), ...Object.values(piece.mouths ?? {}).flat()]),
  ]);

/** The pieces and those in their mouths, in reading order. */
export const inReadingOrder = (pieces: readonly PlainBlock[]): PlainBlock[] =>
  pieces.flatMap((piece) => [piece, ...inReadingOrder(Object.values(piece.mouths ?? {}).flat())]);

const VALUES = ['not', 'and', 'or', 'compare', 'sensor', 'get', 'math', 'test', 'goal', 'number'];

/** Whether it is a condition or a number. */
export const isValue = ({ type }: PlainBlock): boolean => VALUES.includes(type);

export const mapValues = <From, To>(
  record: Readonly<Record<string, From>> = {},
  convert: (value: From, name: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value, name)]));
