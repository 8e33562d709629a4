import { treeOf, type Program } from '../../core/language/program.ts';
import type { OpName } from '../../core/language/signatures.ts';
import { expressionsOf, operandsOf, statementsOf, type Expression } from '../../core/language/tree.ts';

const RANDOM_OPS: readonly OpName[] = ['random', 'randomFraction', 'randomColour', 'pick'];

const isRandom = (expression: Expression): boolean =>
  (expression.kind === 'op' && RANDOM_OPS.includes(expression.name)) || operandsOf(expression).some(isRandom);

/** Whether another seed could give another picture. */
export const leavesToChance = (program: Program): boolean =>
  statementsOf(treeOf(program)).flatMap(expressionsOf).some(isRandom);

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;
