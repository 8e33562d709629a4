import type { Game, Input, StepResult } from '../../core/engine/game.ts';
import { HEADINGS, neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { game } from '../../games/turtle/game.ts';
import { step as turtleStep, type TurtleEvent } from '../../games/turtle/rules.ts';
import type { Board, World } from '../../games/turtle/world.ts';

export interface WalkWorld extends World {
  /** The way that the turtle will go next, if it is on a route, so that it can already lean into a bend. */
  readonly next?: Heading;
}

/** An input is a heading and, on a route, the heading after it. A hedge stops the turtle without harm. */
function step(world: WalkWorld, input: Input): StepResult<WalkWorld, TurtleEvent> {
  const [facing, next] = input as [Heading, Heading?];
  const turned = { ...world, turtle: { ...world.turtle, facing }, next: undefined };
  const walked = turtleStep(turned, ['forward']);
  if (!walked.world.crash) return { ...walked, world: { ...walked.world, next } };
  const at = neighbour(world.turtle, facing);
  return { world: turned, events: [{ type: 'blocked', move: 'forward', at, by: 'wall' }] };
}

/** The turtle's rules, for walking a maze by hand: one square to an input. */
export const walking: Game<WalkWorld, TurtleEvent, Board> = { ...game, buttons: HEADINGS, step };

export function inputsAlong(route: readonly Cell[]): Input[] {
  const headings = route.slice(1).map(({ x, y }, index): Heading => {
    const from = route[index]!;
    return x === from.x ? (y < from.y ? 'north' : 'south') : x < from.x ? 'west' : 'east';
  });
  return headings.map((_, index) => headings.slice(index, index + 2));
}
