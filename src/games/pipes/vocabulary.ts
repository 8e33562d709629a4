import { TICKS_A_SECOND, type Action, type Input, type Press, type GameCondition } from '../../core/engine/game.ts';
import { across, hasFloor, HERO, isRowSolid, PIXEL, rowOf, TILE } from './physics.ts';
import { isCalm, isDone } from './rules.ts';
import { texts } from './texts.ts';
import type { Enemy, World } from './world.ts';

type Way = 'left' | 'right';

/** A step is the hero's own width, and a jump sideways is three steps, whatever it lands on. */
const STEP_TICKS = 16;
export const STEP = STEP_TICKS * PIXEL;
const LEAP = 3 * STEP;
/** Time enough to finish a leap on foot after sliding up a ledge. Against a wall, this ends it. */
const LONGEST_LEAP_TICKS = 72;
const JUMP_HEIGHT = 60 * PIXEL;
const SIGHT = 2.5 * STEP;
const NOTHING: Input = [];

/** Every action ends once all is calm, so the next starts from a known place. */
const land = (world: World): Input | null => (isCalm(world) ? null : NOTHING);

const walk =
  (way: Way): Press<World> =>
  (world, { steps }) =>
    steps < STEP_TICKS ? [way] : land(world);

const leap =
  (way: Way): Press<World> =>
  (world, { began, steps }) => {
    if (steps === 0) return [way, 'jump'];
    const covered = Math.abs(across(began.heroes[0]!.x, world.heroes[0]!.x));
    return covered < LEAP && steps < LONGEST_LEAP_TICKS ? [way] : land(world);
  };

const path = (d: string): string => `<path d="${d}"/>`;

export const actions = {
  walkLeft: { label: texts('walkLeft'), icon: path('M21 12H4M11 5l-7 7 7 7'), press: walk('left') },
  walkRight: { label: texts('walkRight'), icon: path('M3 12h17M13 5l7 7-7 7'), press: walk('right') },
  jump: {
    label: texts('jump'),
    icon: path('M12 17V3M6 9l6-6 6 6M5 21.5h14'),
    press: (world, { steps }) => (steps === 0 ? ['jump'] : land(world)),
  },
  jumpLeft: { label: texts('jumpLeft'), icon: path('M21 21C21 2 7 1 5 16M2 10.5 5 17l5.5-4'), press: leap('left') },
  jumpRight: {
    label: texts('jumpRight'),
    icon: path('M3 21C3 2 17 1 19 16M22 10.5 19 17l-5.5-4'),
    press: leap('right'),
  },
  wait: {
    label: texts('wait'),
    icon: path('M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM12 7v5l3.5 2.5'),
    press: (world, { steps }) => (steps < TICKS_A_SECOND ? NOTHING : land(world)),
  },
} satisfies Record<string, Action<World>>;

const isUpright = ({ state }: Enemy): boolean => state === 'walking';

/** An enemy stands on the floor that a jump from here would hit, right over the hero's head. */
function isEnemyAbove({ board, heroes: [hero], enemies }: World): boolean {
  const { x, y } = hero!;
  const head = y - HERO.height;
  for (let row = rowOf(head) - 1; (row + 1) * TILE > head - JUMP_HEIGHT; row--) {
    if (!isRowSolid(board.rows, row, x, HERO)) continue;
    const isOverhead = (enemy: Enemy): boolean => enemy.y === row * TILE && Math.abs(across(x, enemy.x)) <= TILE;
    return enemies.some((enemy) => isUpright(enemy) && enemy.grounded && isOverhead(enemy));
  }
  return false;
}

function isEnemyAhead({ heroes: [hero], enemies }: World): boolean {
  return enemies.some((enemy) => {
    const distance = across(hero!.x, enemy.x) * hero!.facing;
    return isUpright(enemy) && Math.abs(enemy.y - hero!.y) < HERO.height && distance > 0 && distance <= SIGHT;
  });
}

const isGapAhead = ({ board, heroes: [hero] }: World): boolean =>
  !hasFloor(board.rows, { x: hero!.x + hero!.facing * STEP, y: hero!.y }, HERO);

export const conditions = {
  done: { label: texts('done'), icon: path('M5 22V3M5 4h15l-4 5 4 5H5'), holds: isDone },
  enemyAbove: {
    label: texts('enemyAbove'),
    icon: path('M2 11h20M12 22v-7M8.5 18l3.5-3.5 3.5 3.5') + '<path fill="#fff" d="M7 7a5 5 0 0 1 10 0z"/>',
    holds: isEnemyAbove,
  },
  enemyAhead: {
    label: texts('enemyAhead'),
    icon: path('M2 20h20M2 12h6M6 8.5 9.5 12 6 15.5') + '<path fill="#fff" d="M13 15v-2a4.5 4.5 0 0 1 9 0v2z"/>',
    holds: isEnemyAhead,
  },
  gapAhead: { label: texts('gapAhead'), icon: path('M1.5 12H7v9M22.5 12H17v9M12 3v8M9 7l3 4 3-4'), holds: isGapAhead },
} satisfies Record<string, GameCondition<World>>;
