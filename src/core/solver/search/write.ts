import { actionNode, conditionNode, numberNode, type Statement, type Tree } from '../../language/tree.ts';
import { weightOf, type OpenTest } from './conditions.ts';
import { ACT, CALL, REPEAT, UNTIL, WHILE, type SketchBody, type SketchStep } from './sketch.ts';
import type { Toolbox } from './toolbox.ts';

export const functionName = (index: number): string => `part${index + 1}`;

/** A sketch as a program, with whatever it left open settled in the plainest way. */
export function treeOfSketch(
  main: SketchBody<OpenTest>,
  functions: readonly SketchBody<OpenTest>[],
  toolbox: Toolbox,
  goal: string,
): Tree {
  const write = (body: SketchBody<OpenTest>): Tree => body.steps.map(statementOf);

  function statementOf(step: SketchStep<OpenTest>): Statement {
    if (step.kind === ACT) return actionNode(toolbox.actions[step.action]!);
    if (step.kind === CALL) return { kind: 'call', name: functionName(functions.indexOf(step.body)) };
    if (step.kind === REPEAT) return { kind: 'repeat', times: numberNode(step.least), body: write(step.body) };
    if (step.kind === UNTIL) return { kind: 'until', condition: conditionNode(goal), body: write(step.body) };
    if (step.kind === WHILE) return { kind: 'while', condition: step.test!.condition(), body: write(step.body) };
    const [test, then, otherwise] = [step.test!, write(step.body), write(step.body.twin!)];
    const readsBetterSwapped =
      toolbox.not &&
      otherwise.length > 0 &&
      (then.length === 0 || weightOf(test.opposite().condition()) < weightOf(test.condition()));
    return readsBetterSwapped ? branch(test.opposite(), otherwise, then) : branch(test, then, otherwise);
  }

  const branch = (test: OpenTest, then: Tree, otherwise: Tree): Statement =>
    otherwise.length === 0 && toolbox.if
      ? { kind: 'if', condition: test.condition(), body: then }
      : { kind: 'if', condition: test.condition(), body: then, elseBody: otherwise };

  return [
    ...functions.map((body, index): Statement => ({ kind: 'define', name: functionName(index), body: write(body) })),
    ...write(main),
  ];
}
