import type { Program, Statement } from '../../language/program.ts';
import { weightOf, type OpenTest } from './conditions.ts';
import { ACT, CALL, REPEAT, UNTIL, WHILE, type Body, type Step } from './sketch.ts';
import type { Toolbox } from './toolbox.ts';

export const functionName = (index: number): string => `part${index + 1}`;

/** A sketch as a program, with whatever it left open settled in the plainest way. */
export function programOf(
  main: Body<OpenTest>,
  functions: readonly Body<OpenTest>[],
  toolbox: Toolbox,
  goal: string,
): Program {
  const write = (body: Body<OpenTest>): Program => body.steps.map(statementOf);

  function statementOf(step: Step<OpenTest>): Statement {
    if (step.kind === ACT) return toolbox.actions[step.action]!;
    if (step.kind === CALL) return { call: functionName(functions.indexOf(step.body)) };
    if (step.kind === REPEAT) return { repeat: step.least, do: write(step.body) };
    if (step.kind === UNTIL) return { until: goal, do: write(step.body) };
    if (step.kind === WHILE) return { while: step.test!.condition(), do: write(step.body) };
    const [test, then, otherwise] = [step.test!, write(step.body), write(step.body.twin!)];
    const readsBetterSwapped =
      toolbox.not &&
      otherwise.length > 0 &&
      (then.length === 0 || weightOf(test.opposite().condition()) < weightOf(test.condition()));
    return readsBetterSwapped ? branch(test.opposite(), otherwise, then) : branch(test, then, otherwise);
  }

  const branch = (test: OpenTest, then: Program, otherwise: Program): Statement =>
    otherwise.length === 0 && toolbox.if
      ? { if: test.condition(), do: then }
      : { if: test.condition(), do: then, else: otherwise };

  return [...functions.map((body, index) => ({ define: functionName(index), do: write(body) })), ...write(main)];
}
