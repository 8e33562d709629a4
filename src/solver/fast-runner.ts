import type { Puzzle } from '../engine/level.ts';
import type { Condition, Program, Statement } from '../language/program.ts';
import { Runner } from './search/runner.ts';
import { actStep, Body, CALL, ifStep, repeatStep, Step, UNTIL, whileStep, type Test } from './search/sketch.ts';
import type { Budget } from './budget.ts';
import { LOST, WON, type State } from './contract.ts';
import { fastRulesOf, Model, type Sight } from './model.ts';

class NotModelled extends Error {}

/**
 * Runs many whole programs on a puzzle's fast model. It does not look at the limit on blocks, or at which loops and
 * conditions are on offer, so hold a winner against the real rules before showing it. It spends from the budget.
 */
export class FastRunner {
  private readonly runner: Runner;
  private readonly actions: Map<string, Step>;
  private readonly tests = new Map<Condition, Test>();

  /** Null for a game that has no fast rules. `runs` pays for running programs, and `budget` for filling the model. */
  static of(puzzle: Puzzle, budget: Budget, runs = budget): FastRunner | null {
    const boards = fastRulesOf(puzzle, budget);
    return boards && new FastRunner(new Model(puzzle, boards, budget), runs);
  }

  private constructor(
    readonly model: Model,
    budget: Budget,
  ) {
    this.runner = new Runner(model, budget);
    this.actions = new Map(model.actions.map((action, index) => [action, actStep(index)]));
  }

  /** Undefined for a program that the model cannot run: one with variables, or with an action not on offer. */
  wins(program: Program): boolean | undefined {
    const whole = this.sketchOf(program);
    return whole && this.model.starts.every((start) => this.model.isWon(this.end(whole, start)));
  }

  /** Where the program ends on each board. `LOST` covers a crash, and a run with no end or one too long to follow. */
  ends(program: Program, starts = this.model.starts): State[] | undefined {
    const whole = this.sketchOf(program);
    return whole && starts.map((start) => this.end(whole, start));
  }

  private end(whole: Step, start: State): State {
    const state = start < 0 ? start : this.runner.run(whole, start);
    return state >= 0 || state === WON ? state : LOST;
  }

  private sketchOf(program: Program): Step | undefined {
    try {
      return repeatStep(1, 0, this.fill(new Body(false), program, new Map()));
    } catch (error) {
      if (error instanceof NotModelled) return undefined;
      throw error;
    }
  }

  private fill(body: Body, program: Program, functions: Map<string, Body>): Body {
    for (const statement of program) {
      if (typeof statement === 'string' || !('define' in statement)) body.steps.push(this.stepOf(statement, functions));
      else this.fill(functionNamed(statement.define, functions), statement.do, functions);
    }
    return body;
  }

  private stepOf(statement: Statement, functions: Map<string, Body>): Step {
    if (typeof statement === 'string') return this.actions.get(statement) ?? notModelled();
    if ('action' in statement) return this.stepOf(statement.action, functions);
    if ('call' in statement) return new Step(CALL, functionNamed(statement.call, functions));
    if (!('do' in statement)) return notModelled();
    const body = this.fill(new Body(false), statement.do, functions);
    if ('until' in statement) return new Step(UNTIL, body);
    if ('while' in statement) return whileStep(this.testOf(statement.while), body);
    if ('if' in statement) {
      return ifStep(this.testOf(statement.if), body, this.fill(new Body(false), statement.else ?? [], functions));
    }
    const count = 'repeat' in statement && statement.repeat;
    return typeof count === 'number' ? repeatStep(count, 0, body) : notModelled();
  }

  private testOf(condition: Condition): Test {
    const test = this.tests.get(condition) ?? { answer: this.compile(condition) };
    if (typeof condition === 'string') this.tests.set(condition, test);
    return test;
  }

  private compile(condition: Condition): (sight: Sight) => boolean {
    if (typeof condition === 'string') {
      const bit = this.model.bitOf(condition);
      return (sight) => (sight & bit) !== 0;
    }
    if ('compare' in condition) return notModelled();
    if ('not' in condition) {
      const holds = this.compile(condition.not);
      return (sight) => !holds(sight);
    }
    const parts = ('and' in condition ? condition.and : condition.or).map((part) => this.compile(part));
    return 'and' in condition
      ? (sight) => parts.every((holds) => holds(sight))
      : (sight) => parts.some((holds) => holds(sight));
  }
}

function functionNamed(name: string, functions: Map<string, Body>): Body {
  if (!functions.has(name)) functions.set(name, new Body(false));
  return functions.get(name)!;
}

function notModelled(): never {
  throw new NotModelled();
}
