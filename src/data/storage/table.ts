/** Names one kind of record, and carries its types: `Rows` maps each id to the type of its record. */
export interface TableName<Rows> {
  /** It is stored, so it changes only through a migration. */
  readonly name: string;
  readonly rows?: Rows;
}

/** The rows of a table whose records are all of one type. */
export type ById<Value> = Record<string, Value>;

/** One kind of record. Reading is from memory. A write shows at once, and its promise waits for storage. */
export interface Table<Rows> {
  get<Id extends keyof Rows & string>(id: Id): Rows[Id] | undefined;
  /** In no order. A record is the same object until it changes. */
  all(): Rows[keyof Rows][];
  put<Id extends keyof Rows & string>(id: Id, value: Rows[Id]): Promise<void>;
  remove(...ids: (keyof Rows & string)[]): Promise<void>;
}

/** A record, or with no `value` its removal. */
export interface Row {
  readonly table: string;
  readonly id: string;
  readonly value?: unknown;
}

/** A typed row, for writing to several tables at once. */
export const rowOf = <Rows, Id extends keyof Rows & string>(
  { name }: TableName<Rows>,
  id: Id,
  value?: Rows[Id],
): Row => ({ table: name, id, value });
