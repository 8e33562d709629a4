import { LIMITS } from '../input/limits.ts';
import type { Command } from '../language/compile.ts';
import type { Expression } from '../language/program.ts';
import { RepeatWatch } from './endless.ts';
import { Evaluator, Fault } from './evaluate.ts';
import type { Action, Ending, Game, GameEvent, Input, Test } from './game.ts';
import { copyOf, depthOf, type Counter, type Draft, type Frame, type MachineState } from './machine-state.ts';
import type { Driver, Scout } from './moment.ts';

type CommandOf<Op> = Extract<Command, { op: Op }>;

const NO_EVENTS: readonly GameEvent[] = [];
const NO_ARGUMENTS: readonly number[] = [];
const NO_BUTTONS: Input = [];

/** Runs commands against a game, one block to a moment, or one tick where a block takes several. */
export class Machine implements Driver<MachineState> {
  readonly start: MachineState;
  private readonly evaluator: Evaluator;
  private readonly hasTicks: boolean;
  /** The action or plain condition that each command names, looked up once. */
  private readonly words: readonly (Action<unknown> | Test<unknown> | undefined)[];

  constructor(
    private readonly game: Game,
    private readonly commands: readonly Command[],
    world: unknown,
  ) {
    this.evaluator = new Evaluator(game);
    this.hasTicks = game.clock === 'ticks';
    this.words = commands.map((command) => wordOf(command, game));
    const start: Draft = {
      world,
      events: NO_EVENTS,
      actions: 0,
      ending: game.outcome(world),
      block: null,
      midBlock: false,
      next: 0,
      stack: null,
      variables: {},
      effort: null,
      answer: null,
      mayLoop: false,
      isIdle: false,
      untouched: 0,
      commands: 0,
      ticks: 0,
    };
    this.start = this.settle(start);
  }

  next(state: MachineState): MachineState {
    return this.advance(copyOf(state));
  }

  scout(): Scout<MachineState> {
    const watch = new RepeatWatch(this.game.squares);
    const leap = (from: MachineState, most: number): { moment: MachineState; moved: number } => {
      const draft = copyOf(from);
      let moved = 0;
      for (; moved < most && !draft.ending; moved++) watch.see(this.advance(draft));
      return { moment: draft, moved };
    };
    return { leap };
  }

  /** Turns a state into the next. */
  private advance(draft: Draft): Draft {
    draft.events = NO_EVENTS;
    draft.block = draft.answer = null;
    draft.midBlock = draft.mayLoop = false;
    draft.untouched = depthOf(draft.stack);
    this.evaluator.work = 0;
    try {
      while (draft.block === null) this.execute(draft, this.commands[draft.next]!);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      draft.block = this.commands[draft.next]!.block;
      draft.ending = { outcome: 'crash', reason: error.reason };
    }
    draft.commands += this.evaluator.work;
    return this.settle(draft);
  }

  /** Runs one command. One that the pupil should see sets `draft.block`. */
  private execute(draft: Draft, command: Command): void {
    draft.commands++;
    switch (command.op) {
      case 'act':
        return this.act(draft, command);
      case 'test':
        return this.test(draft, command);
      case 'wait':
        return this.wait(draft, command);
      case 'round':
        return this.beginRound(draft, command);
      case 'jump':
        return this.endIdleRound(draft, command);
      case 'repeat':
        return this.beginLoop(draft, command, this.within(0, LIMITS.count, command.times, draft), null);
      case 'count':
        return this.beginCounting(draft, command);
      case 'call':
        return this.call(draft, command);
      case 'assign':
        draft.variables = { ...draft.variables, [command.variable]: this.number(command.value, draft) };
        draft.block = command.block;
        draft.next++;
    }
  }

  private act(draft: Draft, command: CommandOf<'act'>): void {
    const action = this.words[draft.next] as Action<unknown>;
    const began = draft.effort ? draft.effort.began : draft.world;
    const args = draft.effort?.args ?? (command.args.length ? this.argumentsOf(action, command, draft) : NO_ARGUMENTS);
    const steps = draft.effort?.steps ?? 0;
    let input = draft.effort?.input ?? action.press(began, { began, steps, args });
    draft.block = command.block;
    if (input) {
      this.step(draft, input);
      input = draft.ending ? null : action.press(draft.world, { began, steps: steps + 1, args });
    }
    draft.effort = input && { began, steps: steps + 1, args, input };
    draft.midBlock = input !== null;
    if (input || draft.ending?.outcome === 'crash') return;
    draft.actions++;
    draft.next++;
  }

  private argumentsOf({ parameters }: Action<unknown>, { args }: CommandOf<'act'>, draft: Draft): readonly number[] {
    return parameters!.map(({ least, most }, index) => this.within(least, most, args[index]!, draft));
  }

  private step(draft: Draft, input: Input): void {
    const { world, events } = this.game.step(draft.world, input);
    draft.world = world;
    draft.events = events;
    draft.ending = this.game.outcome(world);
    draft.isIdle = false;
    if (this.hasTicks) draft.ticks++;
  }

  private test(draft: Draft, command: CommandOf<'test'>): void {
    const plain = this.words[draft.next] as Test<unknown> | undefined;
    draft.answer = plain?.holds(draft.world) ?? this.evaluator.holds(command.condition, draft.world, draft.variables);
    const enters = draft.answer !== command.negated;
    draft.block = command.block;
    draft.mayLoop = command.loop && enters;
    if (draft.mayLoop) draft.isIdle = this.hasTicks;
    draft.next = enters ? draft.next + 1 : command.to;
  }

  private wait(draft: Draft, command: CommandOf<'wait'>): void {
    draft.answer = this.evaluator.holds(command.until, draft.world, draft.variables);
    draft.block = command.block;
    if (draft.answer) {
      draft.next++;
      return;
    }
    // A game of turns does not move by itself, so there the wait is found to be endless.
    if (this.hasTicks) this.step(draft, NO_BUTTONS);
    draft.midBlock = draft.mayLoop = !draft.ending;
  }

  private beginCounting(draft: Draft, command: CommandOf<'count'>): void {
    const [from, to, by] = command.range.map((part) => this.number(part, draft)) as [number, number, number];
    if (by === 0) throw new Fault('zero-step');
    const step = Math.abs(by) * (to < from ? -1 : 1);
    this.beginLoop(draft, command, Math.floor((to - from) / step) + 1, { variable: command.variable, from, step });
  }

  private beginLoop(draft: Draft, { block }: Command, rounds: number, counter: Counter | null): void {
    const below = draft.stack;
    draft.stack = { kind: 'loop', below, depth: depthOf(below) + 1, block, round: 0, rounds, counter };
    draft.next++;
    // A loop of no rounds is still one step, so that the pupil sees it being passed.
    if (rounds === 0) draft.block = block;
  }

  private beginRound(draft: Draft, { block }: Command): void {
    const { below, depth, round, rounds, counter } = draft.stack as Extract<Frame, { kind: 'loop' }>;
    draft.stack = { kind: 'loop', below, depth, block, round: round + 1, rounds, counter };
    draft.untouched = Math.min(draft.untouched, depth - 1);
    if (counter) draft.variables = { ...draft.variables, [counter.variable]: counter.from + counter.step * round };
    draft.isIdle = this.hasTicks;
    draft.block = block;
    draft.next++;
  }

  /** A round that took no time takes one tick, so that a loop which only looks has something new to see. */
  private endIdleRound(draft: Draft, { block, to }: CommandOf<'jump'>): void {
    this.step(draft, NO_BUTTONS);
    draft.block = block;
    draft.next = to;
    // To the pupil, this tick and the head of the loop that follows it are one step.
    draft.midBlock = !draft.ending && !isLoopOver(this.commands[to]!, draft.stack);
  }

  private call(draft: Draft, { block, name, to }: CommandOf<'call'>): void {
    const below = draft.stack;
    draft.stack = { kind: 'call', below, depth: depthOf(below) + 1, block, name, returnTo: draft.next + 1 };
    draft.block = block;
    draft.mayLoop = true;
    draft.next = to;
  }

  /** Goes through the jumps, returns and loop exits that come next, so that the last block brings the ending. */
  private settle(draft: Draft): Draft {
    while (!draft.ending) {
      const command = this.commands[draft.next];
      const frame = draft.stack;
      if (!command) {
        draft.ending = this.game.conclude(draft.world);
      } else if (command.op === 'jump' && !(draft.isIdle && command.to < draft.next)) {
        draft.next = command.to;
      } else if (command.op === 'return' && frame?.kind === 'call') {
        leave(draft, frame, frame.returnTo);
      } else if (command.op === 'round' && isLoopOver(command, frame)) {
        leave(draft, frame!, command.to);
      } else {
        draft.ending = limitPassed(draft);
        if (draft.ending) draft.block = outermostLoop(draft.stack) ?? draft.block;
        break;
      }
    }
    return draft;
  }

  private number(expression: Expression, { world, variables }: Draft): number {
    return this.evaluator.number(expression, world, variables);
  }

  private within(least: number, most: number, expression: Expression, draft: Draft): number {
    const value = this.number(expression, draft);
    if (value < least || value > most) throw new Fault('out-of-range');
    return value;
  }
}

function wordOf(command: Command, { actions, conditions }: Game): Action<unknown> | Test<unknown> | undefined {
  if (command.op === 'act') return actions[command.action];
  return command.op === 'test' && typeof command.condition === 'string' ? conditions[command.condition] : undefined;
}

const isLoopOver = (head: Command, frame: Frame | null): boolean =>
  head.op === 'round' && frame?.kind === 'loop' && frame.round === frame.rounds;

function leave(draft: Draft, frame: Frame, next: number): void {
  draft.stack = frame.below;
  draft.untouched = Math.min(draft.untouched, frame.depth - 1);
  draft.next = next;
}

function limitPassed({ commands, ticks, stack }: MachineState): Ending | null {
  if (commands > LIMITS.commands || ticks >= LIMITS.ticks) return { outcome: 'endless', reason: 'too-long' };
  return depthOf(stack) > LIMITS.callDepth ? { outcome: 'endless', reason: 'too-deep' } : null;
}

function outermostLoop(stack: Frame | null): number | null {
  let block: number | null = null;
  for (let frame = stack; frame; frame = frame.below) if (frame.kind === 'loop') block = frame.block;
  return block;
}
