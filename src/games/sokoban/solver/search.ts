import { STEPS_A_STATE, type Budget } from '../../../core/solver/budget.ts';
import { Corrals } from './corrals.ts';
import { Floor } from './floor.ts';
import { Freeze } from './freeze.ts';
import { Matching, NEVER, type PushOrPull } from './matching.ts';
import { Frontier, Layouts, NONE, Positions } from './store.ts';
import { opposite, WALL, type Square, type Way, type Yard } from './yard.ts';

/** The player stands on `from` and pushes. */
export interface Push {
  readonly from: Square;
  readonly way: Way;
}

export interface Win {
  readonly moves: number;
  readonly pushes: readonly Push[];
}

export interface Strategy {
  readonly motion: PushOrPull;
  /**
   * How many moves a push still to come is taken to cost. At 0 positions are taken in order of their moves.
   * Above 0 the search hurries, and looks at each layout once for each region that the player can be in.
   */
  readonly haste: number;
}

/** A best-first search in which one step is a walk and then a push: forwards from the start, or backwards from the goals. */
export class PushSearch {
  /** Only wins in fewer moves than this are wanted. */
  under = NEVER;
  private readonly floor: Floor;
  private readonly matching: Matching;
  private readonly freeze: Freeze | null;
  private readonly corrals: Corrals | null;
  private readonly layouts: Layouts;
  private readonly positions: Positions;
  private readonly frontier: Frontier;
  private readonly isPushing: boolean;
  private readonly haste: number;
  /** The position in hand, its boxes, and whether `matching` has been given them. */
  private current = NONE;
  private readonly boxes: Int32Array;
  private isMatched = false;
  private readonly moved: Int32Array;

  constructor(
    private readonly yard: Yard,
    { motion, haste }: Strategy,
    private readonly budget: Budget,
  ) {
    const [starts, targets] = motion === 'push' ? [yard.boxes, yard.goals] : [yard.goals, yard.boxes];
    this.isPushing = motion === 'push';
    this.haste = haste;
    this.floor = new Floor(yard);
    this.matching = new Matching(yard, targets, motion, budget);
    this.freeze = motion === 'push' ? new Freeze(yard, this.floor.hasBox, this.matching.isLive) : null;
    this.corrals = motion === 'push' && haste > 0 ? new Corrals(yard, this.floor, this.matching.isLive) : null;
    this.layouts = new Layouts(yard, budget);
    this.positions = new Positions(this.layouts, budget);
    this.frontier = new Frontier(budget);
    this.boxes = Int32Array.from(starts);
    this.moved = this.boxes.slice();

    const layout = this.layouts.add(this.boxes, this.matching.match(starts));
    // A game ends with the player beside a box on a goal.
    const ends = starts.flatMap((goal) => [...yard.beside.subarray(goal * 4, goal * 4 + 4)]);
    const players = motion === 'push' ? [yard.player] : ends.filter((end) => end !== WALL && !starts.includes(end));
    for (const player of players) this.offer(layout, player, 0, 0);
  }

  /** With no haste, every position that takes fewer moves than this has been looked at. */
  get rank(): number {
    return this.frontier.lowest;
  }

  /** How many positions wait. */
  get backlog(): number {
    return this.frontier.size;
  }

  get hasArrived(): boolean {
    return this.layouts.bound[this.positions.layout[this.current]!] === 0;
  }

  /** Takes the most promising position in hand, and adds all that can follow it. False once there is none. */
  advance(): boolean {
    const { positions, boxes, floor } = this;
    do {
      this.current = this.frontier.take();
      if (this.current === NONE) return false;
    } while (!positions.isOpen[this.current]);
    positions.isOpen[this.current] = 0;
    this.layouts.read(positions.layout[this.current]!, boxes);
    this.isMatched = false;
    for (let box = 0; box < boxes.length; box++) floor.hasBox[boxes[box]!] = 1;
    this.budget.spend(floor.walk(positions.player[this.current]!) >> 1);
    if (this.outdoSiblings()) this.moveBoxes();
    for (let box = 0; box < boxes.length; box++) floor.hasBox[boxes[box]!] = 0;
    return true;
  }

  /** The best win that joins the position in hand, by a walk, to one that the search from the other end has met. */
  meet(other: PushSearch): Win | null {
    const layout = other.layouts.find(this.boxes);
    if (layout === NONE) return null;
    const { sibling, player, moves } = other.positions;
    let best = NONE;
    let least = this.under;
    for (let position = other.layouts.newest[layout]!; position !== NONE; position = sibling[position]!) {
      const steps = this.floor.steps[player[position]!]!;
      const total = this.positions.moves[this.current]! + steps + moves[position]!;
      if (steps >= 0 && total < least) [best, least] = [position, total];
    }
    if (best === NONE) return null;
    const halves = [this.pushes(), other.pushes(best)];
    return { moves: least, pushes: (this.isPushing ? halves : halves.reverse()).flat() };
  }

  /** The pushes from the start to a position or, in a search by pulls, from a position to the goals. */
  pushes(position = this.current): Push[] {
    const { parent, player, way } = this.positions;
    const pushes: Push[] = [];
    for (let at = position; parent[at] !== NONE; at = parent[at]!) {
      const back = opposite(way[at]!);
      if (this.isPushing) pushes.push({ from: this.yard.beside[player[at]! * 4 + back]!, way: way[at]! });
      else pushes.push({ from: player[at]!, way: back });
    }
    return this.isPushing ? pushes.reverse() : pushes;
  }

  /** Closes the positions with these boxes that are no better than a walk from here. False if one of them outdoes this one. */
  private outdoSiblings(): boolean {
    const { layout, sibling, player, moves, isOpen } = this.positions;
    const { current } = this;
    const canWalkBack = this.yard.ways.length === 4;
    for (let other = this.layouts.newest[layout[current]!]!; other !== NONE; other = sibling[other]!) {
      const steps = this.floor.steps[player[other]!]!;
      if (steps <= 0) continue;
      if (this.haste > 0) {
        if (!isOpen[other]) return false;
        isOpen[other] = 0;
      } else if (moves[current]! + steps <= moves[other]!) isOpen[other] = 0;
      else if (canWalkBack && moves[other]! + steps <= moves[current]!) return false;
    }
    return true;
  }

  private moveBoxes(): void {
    const { boxes, corrals } = this;
    if (corrals) this.budget.spend(this.yard.size >> 1);
    const fence = corrals?.urgentFence();
    for (let box = 0; box < boxes.length; box++) if (!fence || fence.includes(boxes[box]!)) this.moveBox(box);
  }

  private moveBox(box: number): void {
    const { beside, ways } = this.yard;
    const { steps, hasBox } = this.floor;
    const from = this.boxes[box]!;
    for (let choice = 0; choice < ways.length; choice++) {
      const way = ways[choice]!;
      const to = beside[from * 4 + way]!;
      if (to === WALL || hasBox[to] || !this.matching.isLive[to]) continue;
      const stands = this.isPushing ? beside[from * 4 + opposite(way)]! : to;
      const ends = this.isPushing ? from : beside[to * 4 + way]!;
      if (stands === WALL || steps[stands] === -1 || ends === WALL || (ends !== from && hasBox[ends])) continue;
      const layout = this.layoutAfter(box, to);
      if (layout !== NONE) this.offer(layout, ends, this.positions.moves[this.current]! + steps[stands]! + 1, way);
    }
  }

  /** The layout once a box has gone to `to`, or `NONE` if that is lost. */
  private layoutAfter(box: number, to: Square): number {
    const { boxes, moved, layouts, matching } = this;
    const { hasBox } = this.floor;
    this.budget.spend(STEPS_A_STATE + (boxes.length >> 2));
    hasBox[boxes[box]!] = 0;
    hasBox[to] = 1;
    const isLost = this.freeze?.loses(to);
    hasBox[to] = 0;
    hasBox[boxes[box]!] = 1;
    if (isLost) return NONE;

    for (let index = 0; index < boxes.length; index++) moved[index] = boxes[index]!;
    let place = box;
    for (; place > 0 && moved[place - 1]! > to; place--) moved[place] = moved[place - 1]!;
    for (; place < moved.length - 1 && moved[place + 1]! < to; place++) moved[place] = moved[place + 1]!;
    moved[place] = to;
    const known = layouts.find(moved);
    if (known !== NONE) return known;

    if (!this.isMatched) matching.match(boxes);
    this.isMatched = true;
    const bound = matching.matchMoved(box, to);
    return bound === NEVER ? NONE : layouts.add(moved, bound);
  }

  private offer(layout: number, player: Square, moves: number, way: Way): void {
    const { positions } = this;
    const bound = this.layouts.bound[layout]!;
    if (moves + bound >= this.under) return;
    const known = positions.find(layout, player);
    if (known !== NONE && (this.haste > 0 || positions.moves[known]! <= moves)) return;
    const position = known === NONE ? positions.add(layout, player) : known;
    positions.open(position, moves, this.current, way);
    this.frontier.add(position, moves + bound * this.haste);
  }
}
