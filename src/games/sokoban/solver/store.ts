import type { Budget } from '../../../core/solver/budget.ts';
import type { Square, Way, Yard } from './yard.ts';

export const NONE = -1;

const FIRST_CAPACITY = 256;

type Numbers = Uint8Array | Uint16Array | Int32Array;

function doubled<Column extends Numbers>(column: Column, budget: Budget): Column {
  budget.claim(column.byteLength * 2);
  const larger = new (column.constructor as new (length: number) => Column)(column.length * 2);
  larger.set(column);
  budget.release(column.byteLength);
  return larger;
}

/** Every arrangement of the boxes that a search has met, numbered from 0. Each is kept once, as its squares in rising order. */
export class Layouts {
  /** The pushes that each needs at least. */
  bound = new Int32Array(FIRST_CAPACITY);
  /** The newest of its positions. */
  newest = new Int32Array(FIRST_CAPACITY);
  private squares: Numbers;
  /** A hash table with open addressing, of each layout's number plus one. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);
  private readonly boxes: number;
  private count = 0;

  constructor(
    { size, boxes }: Yard,
    private readonly budget: Budget,
  ) {
    this.boxes = boxes.length;
    const Narrowest = size <= 2 ** 8 ? Uint8Array : size <= 2 ** 16 ? Uint16Array : Int32Array;
    this.squares = new Narrowest(FIRST_CAPACITY * this.boxes);
  }

  find(boxes: Int32Array): number {
    return this.slots[this.slotOf(boxes)]! - 1;
  }

  add(boxes: Int32Array, bound: number): number {
    if (this.count === this.bound.length) this.grow();
    const layout = this.count++;
    for (let box = 0; box < this.boxes; box++) this.squares[layout * this.boxes + box] = boxes[box]!;
    this.slots[this.slotOf(boxes)] = layout + 1;
    this.bound[layout] = bound;
    this.newest[layout] = NONE;
    return layout;
  }

  read(layout: number, into: Int32Array): void {
    for (let box = 0; box < this.boxes; box++) into[box] = this.squares[layout * this.boxes + box]!;
  }

  private slotOf(boxes: Int32Array): number {
    const { slots, squares, boxes: count } = this;
    let hash = 0;
    for (let box = 0; box < count; box++) hash = Math.imul((hash ^ (hash >>> 15)) + boxes[box]!, 0x9e3779b1);
    for (let slot = hash >>> Math.clz32(slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (!slots[slot]) return slot;
      const first = (slots[slot]! - 1) * count;
      let same = 0;
      while (same < count && squares[first + same] === boxes[same]) same++;
      if (same === count) return slot;
    }
  }

  private grow(): void {
    this.bound = doubled(this.bound, this.budget);
    this.newest = doubled(this.newest, this.budget);
    this.squares = doubled(this.squares, this.budget);
    this.slots = doubled(this.slots, this.budget).fill(0);
    const boxes = new Int32Array(this.boxes);
    for (let layout = 0; layout < this.count; layout++) {
      this.read(layout, boxes);
      this.slots[this.slotOf(boxes)] = layout + 1;
      this.budget.spend(1);
    }
  }
}

/** A layout with the player's square just after a push, and the cheapest known way there. Numbered from 0. */
export class Positions {
  layout = new Int32Array(FIRST_CAPACITY);
  player = new Int32Array(FIRST_CAPACITY);
  moves = new Int32Array(FIRST_CAPACITY);
  parent = new Int32Array(FIRST_CAPACITY);
  /** The next older position with the same layout. */
  sibling = new Int32Array(FIRST_CAPACITY);
  /** The way of the push that led here. */
  way = new Uint8Array(FIRST_CAPACITY);
  /** Whether it still waits to be looked at. */
  isOpen = new Uint8Array(FIRST_CAPACITY);
  private count = 0;

  constructor(
    private readonly layouts: Layouts,
    private readonly budget: Budget,
  ) {}

  find(layout: number, player: Square): number {
    let position = this.layouts.newest[layout]!;
    while (position !== NONE && this.player[position] !== player) position = this.sibling[position]!;
    return position;
  }

  add(layout: number, player: Square): number {
    if (this.count === this.layout.length) this.grow();
    const position = this.count++;
    this.layout[position] = layout;
    this.player[position] = player;
    this.sibling[position] = this.layouts.newest[layout]!;
    this.layouts.newest[layout] = position;
    return position;
  }

  open(position: number, moves: number, parent: number, way: Way): void {
    this.moves[position] = moves;
    this.parent[position] = parent;
    this.way[position] = way;
    this.isOpen[position] = 1;
  }

  private grow(): void {
    for (const column of ['layout', 'player', 'moves', 'parent', 'sibling'] as const) {
      this.budget.spend(this.count >> 6);
      this[column] = doubled(this[column], this.budget);
    }
    for (const column of ['way', 'isOpen'] as const) this[column] = doubled(this[column], this.budget);
  }
}

/** Positions by a whole-number rank: the lowest first and, among equals, the newest. */
export class Frontier {
  /** The rank of the last one taken, or lower. */
  lowest = 0;
  size = 0;
  /** Each rank's stack is a chain of entries, numbered from 1: a position, then the entry under it. */
  private tops = new Int32Array(FIRST_CAPACITY);
  private entries = new Int32Array(FIRST_CAPACITY);
  private used = 0;
  private spare = 0;

  constructor(private readonly budget: Budget) {}

  add(position: number, rank: number): void {
    while (rank >= this.tops.length) this.tops = doubled(this.tops, this.budget);
    const entry = this.spare || ++this.used;
    if (entry * 2 === this.entries.length) this.entries = doubled(this.entries, this.budget);
    if (this.spare) this.spare = this.entries[entry * 2 + 1]!;
    this.entries[entry * 2] = position;
    this.entries[entry * 2 + 1] = this.tops[rank]!;
    this.tops[rank] = entry;
    this.size++;
    this.lowest = Math.min(this.lowest, rank);
  }

  take(): number {
    while (this.tops[this.lowest] === 0) this.lowest++;
    const entry = this.tops[this.lowest];
    if (entry === undefined) return NONE;
    this.tops[this.lowest] = this.entries[entry * 2 + 1]!;
    this.entries[entry * 2 + 1] = this.spare;
    this.spare = entry;
    this.size--;
    return this.entries[entry * 2]!;
  }
}
