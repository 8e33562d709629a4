import fc from 'fast-check';
import { expect } from 'vitest';
import { treeOf } from '../../../../src/core/language/program.ts';
import { statementsOf, withBodies } from '../../../../src/core/language/tree.ts';
import { hint, run } from '../../../../src/engine.ts';

/** Each block without its contents. */
export const labels = (program) => statementsOf(treeOf(program)).map((block) => JSON.stringify(withBodies(block, [])));

const without = (blocks, others) =>
  others.reduce((left, block) => (left.includes(block) ? left.toSpliced(left.indexOf(block), 1) : left), blocks);

/** Every program on the way to a win. Each is one edit from the one before, is valid, and is new. */
export function follow(level, start) {
  const programs = [start];
  const seen = new Set();
  for (let program = start; run(level, program).outcome !== 'win'; programs.push(program)) {
    const key = JSON.stringify(program);
    expect(seen.has(key), `back at ${key}`).toBe(false);
    seen.add(key);
    const next = hint(level, program);
    expect(next.program, `no hint for ${key}`).toBeDefined();
    expect(next.message).not.toMatch(/[{}]|undefined/);
    const [before, after] = [labels(program), labels(next.program)];
    expect(without(before, after).length, key).toBeLessThanOrEqual(1);
    expect(without(after, before).length, key).toBeLessThanOrEqual(1);
    program = next.program;
  }
  return programs;
}

const question = fc.constantFrom('pathAhead', 'pathLeft', 'pathRight', 'wallAhead', { not: 'pathAhead' });

const stack = (calls) =>
  fc.letrec((tie) => ({
    body: fc.array(tie('block'), { maxLength: 3 }),
    block: fc.oneof(
      { maxDepth: 2 },
      { weight: 6, arbitrary: fc.constantFrom('forward', 'forward', 'left', 'right', 'jump', ...calls) },
      fc.record({ repeat: fc.integer({ min: 0, max: 5 }), do: tie('body') }),
      fc.record({ until: fc.constant('onGem'), do: tie('body') }),
      fc.record({ while: question, do: tie('body') }),
      fc.record({ if: question, do: tie('body') }),
      fc.record({ if: question, do: tie('body'), else: tie('body') }),
    ),
  })).body;

/** Any small turtle program, some with a function in their midst. */
export const programs = fc.oneof(
  fc.tuple(stack([]), stack([])).map((parts) => parts.flat()),
  fc
    .constantFrom('hop', 'skip')
    .chain((name) =>
      fc
        .tuple(stack([{ call: name }]), stack([{ call: name }]), stack([{ call: name }]))
        .map(([before, body, after]) => [...before, { define: name, do: body }, ...after]),
    ),
);
