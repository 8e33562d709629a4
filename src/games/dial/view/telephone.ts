import type { Input } from '../../../core/engine/game.ts';
import type { Point } from '../../../stage/art.ts';
import { PieceLayer } from '../../../stage/piece-layer.ts';
import type { DrawingContext } from '../../../stage/view.ts';
import { turnFor } from '../art/geometry.ts';
import { phonePieces, type Pose } from '../art/phone-layout.ts';
import type { Form } from '../board.ts';
import { clicksOf } from '../rules.ts';
import { dials, grab, pullTo, turnOf, type Pull } from './pull.ts';
import { BELL, clicks, wind } from './sounds.ts';

const MS_A_CLICK = 60;
const WINDING_MS_A_DEGREE = 0.8;
export const RINGING_MS = 480;

/** The telephone on the stage: its wheel, by finger or by itself, and its bell. */
export class Telephone {
  form: Form = 'fixed';
  /** How long the last digit takes, from the first touch until the wheel is at rest. */
  diallingMs = 0;
  private readonly layer: PieceLayer;
  private pull: Pull | null = null;
  /** The pull that has just dialled, so that the wheel carries on from where the finger left it. */
  private released: Pull | null = null;

  constructor(private readonly context: DrawingContext) {
    this.layer = new PieceLayer(context, 10);
  }

  /** A finger on the wheel has the last word. */
  show(pose: Pose): void {
    const { pull } = this;
    this.layer.show(phonePieces(this.form, pull ? { mood: 'whee', turn: turnOf(pull), finger: pull.digit } : pose));
  }

  dial(digit: string): number {
    const full = turnFor(digit);
    const from = this.released?.digit === digit ? turnOf(this.released) : 0;
    this.released = null;
    const winding = from === full ? 0 : 60 + (full - from) * WINDING_MS_A_DEGREE;
    const returning = (clicksOf(digit) + 1) * MS_A_CLICK;
    this.diallingMs = winding + returning;
    this.context.during(this.diallingMs, (progress) => {
      const ms = progress * this.diallingMs;
      if (ms < winding)
        this.show({
          mood: 'whee',
          finger: digit,
          turn: from + (full - from) * Math.sin((ms / winding) * (Math.PI / 2)),
        });
      else this.show({ mood: progress < 1 ? 'whee' : 'calm', turn: full * (1 - (ms - winding) / returning) });
    });
    if (winding) this.context.sound(wind(winding));
    this.context.sound(clicks(clicksOf(digit), MS_A_CLICK), winding + MS_A_CLICK);
    return this.diallingMs;
  }

  ring(delay: number): void {
    const tip = this.context.reducedMotion ? 0 : 3;
    this.context.sound(BELL, delay);
    this.context.during(
      RINGING_MS,
      (progress) =>
        this.show({ mood: 'glad', rattle: progress < 1 ? Math.sin(progress * 10 * Math.PI) * tip : undefined }),
      { delay },
    );
  }

  drag(phase: 'down' | 'move' | 'up' | 'cancel', at: Point): Input[] {
    const pull = phase === 'down' ? grab(at) : this.pull && pullTo(this.pull, at);
    if (!pull) return [];
    if (phase === 'down' || phase === 'move') {
      this.pull = pull;
      this.show({ mood: 'whee' });
      this.context.wake();
      return [];
    }
    this.pull = null;
    const turn = turnOf(pull);
    this.context.during(60 + turn, (progress) => this.show({ mood: 'calm', turn: turn * (1 - progress) }));
    if (phase === 'cancel' || !dials(pull)) return [];
    this.released = pull;
    return [[pull.digit]];
  }
}
