import type { Budget } from '../../../core/solver/budget.ts';
import { LOST, type ActionPath, type Solution } from '../../../core/solver/contract.ts';
import { anyRoute, shortestRoute } from '../../../core/solver/route.ts';
import type { World } from '../world.ts';
import { estimateOn, routeWithoutBoxes } from './distances.ts';
import { TurtleRules } from './fast-rules.ts';
import { BOX, canClear, GROUND, ICE, terrainOf, type Terrain } from './terrain.ts';

/** The rest of the budget goes to finding any route at all. */
const SHARE_FOR_PROOF = 0.75;

/**
 * Every box and every piece of ice multiplies the states, but few of them matter. So this solves the board with them
 * all taken away, tries that route on the real board, puts back whatever got in its way, and solves it again.
 * Taking them away never makes a route longer, so the first route that works is the shortest, and if an easier board
 * has no route then nor has the real one.
 */
export function fewestActions(world: World, actions: readonly string[], budget: Budget): Solution<ActionPath> {
  const terrain = terrainOf(world, budget);
  const first = routeWithoutBoxes(terrain, actions, budget);
  if (!first) return { status: 'unsolvable' };
  const firstObstacles = obstaclesTo(first, terrain, () => false, budget);
  if (!firstObstacles.length) return { status: 'optimal', program: first };

  const estimate = estimateOn(terrain, actions, budget);
  const rulesOn = (board: Terrain): TurtleRules => new TurtleRules(board, 'end', estimate, budget);

  function prove(): Solution<ActionPath> | undefined {
    budget.claim(terrain.tiles.length);
    const clearable = [BOX, ICE].filter((tile) => canClear(tile, actions));
    const easier = { ...terrain, tiles: terrain.tiles.map((tile) => (clearable.includes(tile) ? GROUND : tile)) };
    for (let obstacles = firstObstacles; ;) {
      for (const square of obstacles) easier.tiles[square] = terrain.tiles[square]!;
      const route = budget.attempt(() => shortestRoute(rulesOn(easier), actions, budget));
      if (!route) return route === null ? { status: 'unsolvable' } : undefined;
      budget.tell({ atLeast: route.length });
      obstacles = obstaclesTo(route, terrain, (square) => easier.tiles[square] !== GROUND, budget);
      if (!obstacles.length) return { status: 'optimal', program: route };
    }
  }

  function makeDo(): Solution<ActionPath> {
    const program = anyRoute(rulesOn(terrain), actions, budget);
    return program ? { status: 'found', program } : { status: 'unsolvable' };
  }

  return budget.attempt(prove, SHARE_FOR_PROOF) ?? makeDo();
}

/**
 * The squares on which the boxes and the ice that spoil a route began. Few are named, so that a proof that there is no
 * way carries few: only the last that bars the route, since a bar near the gem is the hardest to get round. Ice
 * straight ahead costs only a laser, so it is named only if nothing bars the route.
 */
function obstaclesTo(
  route: ActionPath,
  terrain: Terrain,
  isKnown: (square: number) => boolean,
  budget: Budget,
): number[] {
  if (!terrain.tiles.includes(BOX) && !terrain.tiles.includes(ICE)) return [];
  const rules = new TurtleRules(terrain, 'end', () => 0, budget);
  const origins = new Map<number, number>();
  const originOf = (square: number): number => origins.get(square) ?? square;
  const iceAhead: number[] = [];
  let lastBar: number[] = [];
  let state = rules.start;
  const isNews = (square: number): boolean =>
    [BOX, ICE].includes(rules.tileAt(state, square)) && !isKnown(originOf(square));

  for (const action of route) {
    budget.spend(4);
    if (action === 'forward' || action === 'jump') {
      const [ahead, beyond] = [rules.squareAhead(state, 1), rules.squareAhead(state, 2)];
      if (rules.tileAt(state, ahead) === ICE) {
        iceAhead.push(ahead);
        state = rules.act(state, 'laser');
      }
      if ([LOST, state].includes(rules.act(state, action))) {
        const bar = [ahead, beyond].filter(isNews);
        lastBar = bar.map(originOf);
        for (const square of bar) state = rules.changed(state, [square, GROUND]);
      }
      if (rules.tileAt(state, ahead) === BOX) origins.set(beyond, originOf(ahead));
    }
    state = rules.act(state, action);
  }
  return lastBar.length ? lastBar : iceAhead;
}
