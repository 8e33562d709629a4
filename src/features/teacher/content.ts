import { hash } from 'ohash';

/** Whatever the order of its fields. Storage keeps a field that is `undefined`, and a file does not. */
export const contentOf = (value: unknown): string => hash(JSON.parse(JSON.stringify(value ?? null)));

export const isSame = (one: unknown, other: unknown): boolean => contentOf(one) === contentOf(other);
