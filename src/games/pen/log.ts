import { dequal } from 'dequal';

/**
 * A list that only grows, as an immutable value: the first `length` of `items`. The worlds of one run share one array,
 * so adding to a list copies nothing. What lies past `length` belongs to a later moment.
 */
export interface Log<Item> {
  readonly items: readonly Item[];
  readonly length: number;
}

export const emptyLog = <Item>(): Log<Item> => ({ items: [], length: 0 });

export const itemsOf = <Item>({ items, length }: Log<Item>): Item[] => items.slice(0, length);

/** A replay adds what is there already, and goes on sharing. Only a run that goes another way takes a copy. */
export function appended<Item>({ items, length }: Log<Item>, item: Item): Log<Item> {
  if (length === items.length) (items as Item[]).push(item);
  else if (!dequal(items[length], item)) return { items: [...items.slice(0, length), item], length: length + 1 };
  return { items, length: length + 1 };
}
