import { quoted, refuse } from '../../../core/input/input-error.ts';
import { LIMITS } from '../../../core/input/limits.ts';
import { texts } from './texts.ts';

/** All that it takes to make a maze again. The sides are in tiles, with the outer wall. */
export interface MazePlan {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

const SHORTEST_SIDE = 5;

export function checkPlan(plan: Partial<Record<keyof MazePlan, unknown>> | undefined): MazePlan {
  function side(name: 'width' | 'height'): number {
    const [length, least, most] = [plan?.[name], SHORTEST_SIDE, LIMITS.boardSide];
    if (typeof length === 'number' && length % 2 === 1 && length >= least && length <= most) return length;
    return refuse(texts('badSide', { side: texts(name), found: quoted(length), least, most }));
  }
  const [width, height, seed] = [side('width'), side('height'), plan?.seed];
  if (!Number.isSafeInteger(seed)) refuse(texts('badSeed', { found: quoted(seed) }));
  return { width, height, seed: seed as number };
}

/** A plan as it was typed into a form or a link. Full-width digits count. */
export function readPlan(typed: Readonly<Record<keyof MazePlan, string>>): MazePlan {
  function number(text: string): number | string {
    const plain = text.normalize('NFKC').trim();
    return /^-?\d{1,15}$/.test(plain) ? Number(plain) : text;
  }
  return checkPlan({ width: number(typed.width), height: number(typed.height), seed: number(typed.seed) });
}
