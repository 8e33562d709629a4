import type { Factory, Tween, TweenConfig, Tweens } from './phaser.ts';
import type { Burst } from './view.ts';

const BURST_DEPTH = 150;
/** Turning by this each time spreads any number of pieces evenly round a circle. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** All that is moving on a stage. Steps are what an animation is made of; bursts are decoration that outlives them. */
export class Motion {
  speed = 1;
  private readonly steps = new Set<Tween>();
  private readonly bursts = new Map<Tween, () => void>();

  constructor(
    private readonly tweens: Tweens,
    private readonly add: Factory,
  ) {
    // The player keeps to the clock, so tweens must too, however few the frames.
    tweens.setLagSmooth(Infinity, 0);
  }

  get isMoving(): boolean {
    return this.tweens.tweens.length > 0;
  }

  tween(config: TweenConfig): void {
    const tween = this.start(config);
    this.steps.add(tween.once('complete', () => this.steps.delete(tween)));
  }

  during(ms: number, frame: (progress: number) => void, { delay = 0, ease = 'Linear' } = {}): void {
    this.tween(counter(ms, frame, delay, ease));
  }

  after(ms: number, then: () => void): void {
    this.tween({ ...counter(ms, () => {}), onComplete: then });
  }

  burst({ art, at: { x, y }, count, reach, fall = 0, upright, ms, delay = 0 }: Burst): void {
    const pieces = Array.from({ length: count }, (_, index) =>
      this.add
        .image(x, y, art[index % art.length]!)
        .setDepth(BURST_DEPTH)
        .setAlpha(0),
    );
    function frame(progress: number): void {
      pieces.forEach((piece, index) => {
        const [angle, spread] = [index * GOLDEN_ANGLE, 0.55 + (0.45 * ((index * 3) % 5)) / 4];
        const flown = reach * spread * (1 - (1 - progress) ** 3);
        piece.setPosition(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + fall * progress ** 2);
        piece.setAlpha(Math.min(1, 3 * (1 - progress)));
        if (!upright) piece.setRotation(angle + progress * (index % 2 ? 3 : -3));
      });
    }
    const tween = this.start(counter(ms, frame, delay));
    const clear = (): void => {
      for (const piece of pieces) piece.destroy();
      this.bursts.delete(tween);
    };
    this.bursts.set(tween.once('complete', clear), clear);
  }

  dropSteps(): void {
    // One that is just completing has its own callback still to return from.
    for (const tween of this.steps) if (!tween.isPendingRemove()) tween.destroy();
    this.steps.clear();
  }

  dropAll(): void {
    this.dropSteps();
    for (const [tween, clear] of this.bursts) {
      tween.destroy();
      clear();
    }
  }

  /** Brings everything up to the present, so that what starts next is not charged for the time before it. */
  catchUp(): void {
    if (!this.tweens.processing) this.tweens.tick();
  }

  private start(config: TweenConfig): Tween {
    if (!this.isMoving) this.catchUp();
    const tween = this.tweens.add(config).setTimeScale(this.speed);
    // A tween spends its first update on starting, which would leave it a frame behind.
    tween.update(0);
    return tween;
  }
}

function counter(ms: number, frame: (progress: number) => void, delay = 0, ease = 'Linear'): TweenConfig {
  const state = { progress: 0 };
  return { targets: state, progress: 1, duration: ms, delay, ease, onUpdate: () => frame(state.progress) };
}
