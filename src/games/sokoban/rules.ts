import type { Ending, Input, StepResult } from '../../core/engine/game.ts';
import { neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { stuckBoxes } from './stuck.ts';
import { BOXES, isBox, isFree, isGoal, isWall, tileAt } from './tiles.ts';
import { withTile, type World } from './world.ts';

export type SokobanEvent =
  | { readonly type: 'moved'; readonly heading: Heading; readonly from: Cell; readonly to: Cell }
  /** The box's squares. A `moved` follows. */
  | { readonly type: 'pushed'; readonly from: Cell; readonly to: Cell; readonly onGoal: boolean }
  /** The action was spent, and nothing happened. */
  | { readonly type: 'blocked'; readonly heading: Heading; readonly at: Cell; readonly by: 'wall' | 'box' };

type SokobanStep = StepResult<World, SokobanEvent>;

export function step(world: World, input: Input): SokobanStep {
  const heading = input[0] as Heading;
  const ahead = neighbour(world.player, heading);
  const tile = tileAt(world.rows, ahead);
  if (isWall(tile)) return { world, events: [{ type: 'blocked', heading, at: ahead, by: 'wall' }] };
  if (isBox(tile)) return push(world, heading, ahead);
  return {
    world: { player: ahead, rows: world.rows, loose: world.loose },
    events: [{ type: 'moved', heading, from: world.player, to: ahead }],
  };
}

/** A box slides one square if that square is free. Otherwise nothing moves. */
function push(world: World, heading: Heading, box: Cell): SokobanStep {
  const beyond = neighbour(box, heading);
  if (!isFree(tileAt(world.rows, beyond))) return { world, events: [{ type: 'blocked', heading, at: box, by: 'box' }] };
  const rows = withTile(withTile(world.rows, box, ' .'), beyond, BOXES);
  const onGoal = isGoal(tileAt(rows, beyond));
  return {
    world: { player: box, rows, loose: world.loose + Number(isGoal(tileAt(rows, box))) - Number(onGoal) },
    events: [
      { type: 'pushed', from: box, to: beyond, onGoal },
      { type: 'moved', heading, from: world.player, to: box },
    ],
  };
}

export const isDone = (world: World): boolean => world.loose === 0;

/** It is won the moment every box is on a goal. A stuck box does not end the game: the player may undo. */
export const outcome = (world: World): Ending | null =>
  isDone(world) ? { outcome: 'win', reason: 'boxes-on-goals' } : null;

export const conclude = (world: World): Ending =>
  outcome(world) ?? { outcome: 'miss', reason: stuckBoxes(world.rows).length ? 'box-stuck' : 'boxes-left' };
