import { describe, expect, it } from 'vitest';
import { Budget } from '../../../../src/core/solver/budget.ts';
import { checkLevel, STEPS_A_CHECK } from '../../../../src/core/solver/check/check-level.ts';
import { findLevels } from '../../../../src/node/cli/find-levels.ts';

const found = await findLevels(['curricula']);

describe('turtle-lab check on the built-in courses', () => {
  it.each(found.map((one) => [one.file, one]))('has nothing against %s', (_, { puzzle, problem }) => {
    if (problem) throw problem;
    const faults = checkLevel(puzzle, new Budget({ steps: STEPS_A_CHECK })).filter(
      ({ severity }) => severity !== 'note',
    );
    expect(faults.map(({ message, program }) => `${message('en')} ${JSON.stringify(program) ?? ''}`)).toEqual([]);
  });
});
