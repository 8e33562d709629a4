import type { Program } from '../../core/language/program.ts';

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** Whether another seed could give another picture. */
export const leavesToChance = (program: Program): boolean => /"op":"(random|pick)/.test(JSON.stringify(program));
