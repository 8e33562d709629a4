import type { Ending, Input, Turn as TurnOf } from '../../engine/game.ts';
import { neighbour, turned, withCharacter, type Cell, type Heading } from '../../engine/grid.ts';
import { isPath, tileAt, type Obstacle, type Tile, type Turtle, type World } from './world.ts';

export const MOVES = ['forward', 'left', 'right', 'jump', 'laser'] as const;
export type Move = (typeof MOVES)[number];

export type TurtleEvent =
  | { readonly type: 'turned'; readonly side: 'left' | 'right'; readonly facing: Heading }
  | { readonly type: 'moved' | 'jumped'; readonly from: Cell; readonly to: Cell }
  /** The box's squares. A `moved` follows. */
  | { readonly type: 'pushed'; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'fired' | 'melted'; readonly at: Cell }
  /** The action was spent, and nothing happened. */
  | { readonly type: 'blocked'; readonly move: 'forward' | 'jump'; readonly at: Cell; readonly by: Tile }
  | { readonly type: 'crashed'; readonly move: 'forward' | 'jump'; readonly at: Cell; readonly into: Obstacle };

type Turn = TurnOf<World, TurtleEvent>;

export function step(world: World, input: Input): Turn {
  const move = input[0] as Move;
  if (move === 'left' || move === 'right') return turn(world, move);
  const ahead = neighbour(world.turtle, world.turtle.facing);
  if (move === 'forward') return forward(world, ahead);
  return move === 'jump' ? jump(world, ahead) : laser(world, ahead);
}

export function outcome(world: World): Ending | null {
  if (world.crash) return { outcome: 'crash', reason: `hit-${world.crash}` };
  return world.finish === 'touch' && world.hasTouchedGem ? conclude(world) : null;
}

export function conclude(world: World): Ending {
  if (isOnGem(world)) return { outcome: 'win', reason: 'on-gem' };
  return { outcome: 'miss', reason: world.hasTouchedGem ? 'passed-gem' : 'short-of-gem' };
}

export const isOnGem = (world: World): boolean => tileAt(world, world.turtle) === 'gem';

function turn(world: World, side: 'left' | 'right'): Turn {
  const { x, y } = world.turtle;
  const facing = turned(world.turtle.facing, side);
  return { world: withTurtle(world, { x, y, facing }), events: [{ type: 'turned', side, facing }] };
}

/** Ground and the gem can be walked on, a box may give way, and the edge stops the turtle gently. */
function forward(world: World, ahead: Cell): Turn {
  const tile = tileAt(world, ahead);
  if (isPath(tile)) return go(world, ahead, 'moved');
  if (tile === 'box') return push(world, ahead);
  if (tile === 'edge') return stay(world, { type: 'blocked', move: 'forward', at: ahead, by: tile });
  return crash(world, 'forward', ahead, tile);
}

/** A box slides one square if that square is bare ground. Otherwise nothing moves. */
function push(world: World, box: Cell): Turn {
  const beyond = neighbour(box, world.turtle.facing);
  if (tileAt(world, beyond) !== 'ground') return stay(world, { type: 'blocked', move: 'forward', at: box, by: 'box' });
  const rows = withCharacter(withCharacter(world.rows, box, '.'), beyond, 'b');
  const walk = go({ ...world, rows }, box, 'moved');
  return { world: walk.world, events: [{ type: 'pushed', from: box, to: beyond }, ...walk.events] };
}

/** The turtle jumps only over ground or a puddle, and must land on ground or the gem. */
function jump(world: World, ahead: Cell): Turn {
  const over = tileAt(world, ahead);
  if (over !== 'ground' && over !== 'puddle')
    return stay(world, { type: 'blocked', move: 'jump', at: ahead, by: over });
  const landing = neighbour(ahead, world.turtle.facing);
  const tile = tileAt(world, landing);
  return isPath(tile) ? go(world, landing, 'jumped') : crash(world, 'jump', landing, tile);
}

/** The laser reaches one square, and only ice minds it. */
function laser(world: World, at: Cell): Turn {
  const fired = { type: 'fired', at } as const;
  if (tileAt(world, at) !== 'ice') return stay(world, fired);
  return { world: { ...world, rows: withCharacter(world.rows, at, '.') }, events: [fired, { type: 'melted', at }] };
}

function go(world: World, to: Cell, type: 'moved' | 'jumped'): Turn {
  const from = world.turtle;
  return { world: withTurtle(world, { x: to.x, y: to.y, facing: from.facing }), events: [{ type, from, to }] };
}

function withTurtle(world: World, turtle: Turtle): World {
  const hasTouchedGem = world.hasTouchedGem || tileAt(world, turtle) === 'gem';
  return { turtle, rows: world.rows, finish: world.finish, hasTouchedGem, crash: null };
}

const stay = (world: World, event: TurtleEvent): Turn => ({ world, events: [event] });

const crash = (world: World, move: 'forward' | 'jump', at: Cell, into: Obstacle): Turn =>
  stay({ ...world, crash: into }, { type: 'crashed', move, at, into });
