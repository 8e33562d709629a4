import Matter from 'matter-js';
import { neighbour, type Cell, type Heading } from '../../core/engine/grid.ts';
import { Random } from '../../core/engine/random.ts';
import { runsThrough, type WallRun } from './wall-runs.ts';

const { Bodies, Body, Composite, Engine } = Matter;

/** Matter is tuned for bodies some tens of units wide. */
const UNITS = 60;
const TICK_MS = 1000 / 60;
/** A slow device plays in slow motion, rather than falling further and further behind. */
const MOST_TICKS_A_FRAME = 2;
const MOST_BLOCKS = 150;
/** In squares. */
const BLOCK_SIDE = 0.5;
/** In squares a tick: too slow to get half way into a wall between two ticks. */
const TOP_SPEED = 0.2;
/** All is at rest once no block has moved this many squares in so many ticks. */
const [STILL_SQUARES, STILL_TICKS] = [0.04, 40];

/** A block, in squares, with the middle of a square at whole numbers. `angle` is in degrees. */
export interface FallingBlock extends Cell {
  readonly angle: number;
  readonly number: number;
}

/** Blocks that fall through a maze. It is a toy: nothing is marked by it. */
export class FallingBlocks {
  isMoving = false;
  dropped = 0;
  private readonly engine = Engine.create({ positionIterations: 4, velocityIterations: 2 });
  private readonly walls = Composite.create();
  private standing = new Set<Matter.Body>();
  private bodies: Matter.Body[] = [];
  private readonly wallOfRun = new Map<string, Matter.Body>();
  private readonly wallsOfSquare = new Map<number, Matter.Body[]>();
  private readonly random = new Random(1);
  private lastLook = { ticks: 0, blocks: [] as FallingBlock[] };

  constructor(private readonly rows: readonly string[]) {
    Composite.add(this.engine.world, this.walls);
  }

  get blocks(): FallingBlock[] {
    return this.bodies.map(({ position: { x, y }, angle, id }) => ({
      x: x / UNITS,
      y: y / UNITS,
      angle: (angle * 180) / Math.PI,
      number: id,
    }));
  }

  /** Past the limit, the oldest block goes. */
  drop({ x, y }: Cell): void {
    const either = (most: number): number => (this.random.fraction() * 2 - 1) * most;
    const side = BLOCK_SIDE * UNITS;
    const options = { angle: either(1), friction: 0.002, frictionStatic: 0, frictionAir: 0.008, restitution: 0.45 };
    const body = Bodies.rectangle((x + either(0.1)) * UNITS, (y + either(0.1)) * UNITS, side, side, options);
    Body.setVelocity(body, { x: either(5), y: either(1) });
    Body.setAngularVelocity(body, either(0.3));
    Composite.add(this.engine.world, body);
    if (this.bodies.push(body) > MOST_BLOCKS) Composite.remove(this.engine.world, this.bodies.shift()!);
    this.dropped++;
    this.stir();
  }

  /** Makes this the way that things fall. */
  tilt(heading: Heading): void {
    Object.assign(this.engine.gravity, neighbour({ x: 0, y: 0 }, heading));
    for (const body of this.bodies) Body.setAngularVelocity(body, this.random.fraction() * 0.3 - 0.15);
    this.stir();
  }

  /** Lets time pass, and gives what is left over: up to half a tick either way. */
  advance(ms: number): number {
    const ticks = Math.round(ms / TICK_MS);
    for (let tick = 0; tick < Math.min(ticks, MOST_TICKS_A_FRAME); tick++) this.tick();
    return ms - ticks * TICK_MS;
  }

  private tick(): void {
    this.raiseWalls();
    Engine.update(this.engine, TICK_MS);
    this.loseBuried();
    for (const body of this.bodies) if (Body.getSpeed(body) > TOP_SPEED * UNITS) Body.setSpeed(body, TOP_SPEED * UNITS);
    if (++this.lastLook.ticks < STILL_TICKS) return;
    const [before, blocks] = [this.lastLook.blocks, this.blocks];
    this.isMoving = blocks.some(({ x, y }, at) => Math.hypot(x - before[at]!.x, y - before[at]!.y) > STILL_SQUARES);
    this.lastLook = { ticks: 0, blocks };
  }

  /** A passage can be filled past what it holds. A block that is squeezed into a hedge is gone. */
  private loseBuried(): void {
    const buried = this.bodies.filter(
      ({ position: { x, y } }) => (this.rows[Math.round(y / UNITS)]?.[Math.round(x / UNITS)] ?? '#') === '#',
    );
    if (!buried.length) return;
    Composite.remove(this.engine.world, buried);
    this.bodies = this.bodies.filter((body) => !buried.includes(body));
    this.stir();
  }

  private stir(): void {
    this.isMoving = true;
    this.lastLook = { ticks: 0, blocks: this.blocks };
  }

  /** Only the walls beside a block are in the world, so a tick costs the same in a maze of any size. */
  private raiseWalls(): void {
    const needed = this.bodies.map(({ position: { x, y } }) =>
      this.wallsRound(Math.round(x / UNITS), Math.round(y / UNITS)),
    );
    // Any change makes Matter sort all its bodies again, so walls that are no longer needed wait for the next one.
    if (needed.every((walls) => walls.every((wall) => this.standing.has(wall)))) return;
    this.standing = new Set(needed.flat());
    Composite.clear(this.walls, false);
    Composite.add(this.walls, [...this.standing]);
  }

  private wallsRound(x: number, y: number): Matter.Body[] {
    const square = y * this.rows[0]!.length + x;
    if (!this.wallsOfSquare.has(square)) {
      const cells = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ x: x + across, y: y + down })));
      const walls = cells.flatMap((cell) => runsThrough(this.rows, cell)).map((run) => this.wallOf(run));
      this.wallsOfSquare.set(square, [...new Set(walls)]);
    }
    return this.wallsOfSquare.get(square)!;
  }

  private wallOf({ x, y, width, height }: WallRun): Matter.Body {
    const key = [x, y, width, height].join();
    if (!this.wallOfRun.has(key)) {
      const [middleX, middleY] = [(x + (width - 1) / 2) * UNITS, (y + (height - 1) / 2) * UNITS];
      this.wallOfRun.set(key, Bodies.rectangle(middleX, middleY, width * UNITS, height * UNITS, { isStatic: true }));
    }
    return this.wallOfRun.get(key)!;
  }
}
