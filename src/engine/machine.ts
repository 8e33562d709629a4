import { LIMITS } from '../input/limits.ts';
import type { Address, Code, Instruction, Slot } from '../language/code.ts';
import type { BlockIndex } from '../language/tree.ts';
import { calculate, compare, isTruthy, numberWithin, RuntimeError, type Value } from '../language/value.ts';
import type { Parameter } from '../language/vocabulary.ts';
import { CycleDetector } from './cycle-detector.ts';
import type { DecisionLog } from './decisions.ts';
import type { Action, ActionProgress, Ending, Game, GameEvent, Input, Press } from './game.ts';
import { LiveWorld } from './live-world.ts';
import type { MachineState } from './machine-state.ts';
import { NEW_THREAD, Thread } from './thread.ts';
import { mapNumbers, Variables, withoutNumbers, type CounterMap } from './variables.ts';

type Reading = (world: unknown) => Value;

/** Code that is ready to run in one game. */
export interface LinkedCode extends Code {
  readonly game: Game;
  /** At the address of each instruction that names one of the game's words, what that word does. */
  readonly words: readonly (Action<unknown> | Reading | undefined)[];
}

export function link({ instructions, variables }: Code, game: Game): LinkedCode {
  const words = instructions.map(({ op, arg }) => {
    if (op === 'act') return game.actions[arg];
    if (op === 'condition') return game.conditions[arg]!.holds;
    return op === 'sensor' ? game.sensors![arg]!.read : undefined;
  });
  return { instructions, variables, game, words };
}

const NO_BUTTONS: Input = [];

/** Runs code against a game. A step is one block, or one tick of a block that takes several. All changes in place. */
export class Machine {
  ending: Ending | null;
  /** While this is set, it must be told of every number that decides anything. */
  log: DecisionLog | null = null;
  private readonly instructions: readonly Instruction[];
  private readonly words: LinkedCode['words'];
  private readonly game: Game;
  private readonly hasTicks: boolean;
  private readonly world: LiveWorld;
  private readonly variables: Variables;
  private readonly threads: Thread[];
  private readonly cycles: CycleDetector | null;
  private actions: number;
  private commands: number;
  private ticks: number;
  // What the latest step did.
  private block: BlockIndex | null;
  private midBlock: boolean;
  private answer: boolean | null;
  private events: GameEvent[] | null = null;

  /** A machine that has taken no step yet. Only such a one sees the whole run, and so only it looks for cycles. */
  static start(code: LinkedCode, world: unknown): Machine {
    const ending = code.game.outcome(world);
    const moment = { world, events: [], actions: 0, ending, block: null, midBlock: false };
    const state = { threads: [NEW_THREAD], variables: {}, answer: null, commands: 0, ticks: 0 };
    const machine = new Machine(code, Object.assign(moment, state), true);
    if (!ending) machine.settle(machine.threads[0]!);
    return machine;
  }

  static resume(code: LinkedCode, state: MachineState): Machine {
    return new Machine(code, state, false);
  }

  private constructor(code: LinkedCode, state: MachineState, detectsCycles: boolean) {
    this.instructions = code.instructions;
    this.words = code.words;
    this.game = code.game;
    this.hasTicks = code.game.clock === 'ticks';
    this.world = new LiveWorld(code.game, state.world);
    this.variables = new Variables(code.variables, state.variables);
    this.threads = state.threads.map((thread) => new Thread(thread));
    this.cycles = detectsCycles ? new CycleDetector(code.game.squares, this.world, this.variables) : null;
    this.ending = state.ending;
    this.actions = state.actions;
    this.commands = state.commands;
    this.ticks = state.ticks;
    this.block = state.block;
    this.midBlock = state.midBlock;
    this.answer = state.answer;
  }

  /** Takes `most` steps, or fewer if the run ends, and says how many. The game's events go to `events`, if given. */
  run(most: number, events: GameEvent[] | null = null): number {
    this.events = events;
    let steps = 0;
    try {
      while (steps < most && this.ending === null) {
        steps++;
        this.step(this.threads[0]!);
      }
    } catch (error) {
      if (!(error instanceof RuntimeError)) throw error;
      this.ending = { outcome: 'crash', reason: error.reason };
    }
    return steps;
  }

  /** The present moment. It has events only if the latest `run` collected them. */
  snapshot(): MachineState {
    return {
      world: this.world.snapshot(),
      events: this.events ?? [],
      actions: this.actions,
      ending: this.ending,
      block: this.block,
      midBlock: this.midBlock,
      threads: this.threads.map((thread) => thread.snapshot()),
      variables: this.variables.snapshot(),
      answer: this.answer,
      commands: this.commands,
      ticks: this.ticks,
    };
  }

  /** The next instruction of the thread that is running. */
  get address(): Address {
    return this.threads[0]!.next;
  }

  /** The whole state but its counters, for comparing. */
  position(): unknown {
    const threads = this.threads.map((thread) => thread.position());
    const latest = [this.block, this.midBlock, this.answer];
    return [threads, latest, withoutNumbers(this.variables.values), this.world.snapshot(), this.cycles?.position()];
  }

  /** Replaces every number that is not part of the position, always in the same order. */
  mapCounters(map: CounterMap): void {
    this.actions = map(this.actions);
    this.commands = map(this.commands);
    this.ticks = map(this.ticks);
    for (const thread of this.threads) thread.mapCounters(map);
    mapNumbers(this.variables.values, map);
    this.cycles?.mapCounters(map);
  }

  /** How far each count is from its limit, at which the run takes another course. */
  headroom(): number[] {
    return [LIMITS.commands + 1 - this.commands, LIMITS.ticks - this.ticks, this.cycles?.headroom ?? 1];
  }

  private step(thread: Thread): void {
    const { block } = this.instructions[thread.next]!;
    this.block = block;
    this.midBlock = false;
    this.answer = null;
    const mayRepeat = this.execute(thread);
    if (this.ending === null) this.settle(thread);
    if (mayRepeat && this.ending === null && this.cycles?.isRepeating(thread, block, this.log)) {
      this.ending = { outcome: 'endless', reason: 'repeats' };
      this.block = this.cycles.outermostBlock;
      this.midBlock = false;
    }
  }

  /** Runs instructions up to one that the pupil sees. Says whether that one can lead back to itself. */
  private execute(thread: Thread): boolean {
    const { instructions } = this;
    const { operands } = thread;
    for (;;) {
      const at = thread.next++;
      const instruction = instructions[at]!;
      this.commands += instruction.cost;
      switch (instruction.op) {
        case 'push':
          operands[thread.height++] = instruction.arg;
          break;
        case 'load':
          operands[thread.height++] = this.variables.get(instruction.arg);
          break;
        case 'condition':
        case 'sensor':
          operands[thread.height++] = (this.words[at] as Reading)(this.world.current);
          break;
        case 'act':
          this.act(thread, this.words[at] as Action<unknown>);
          return false;
        case 'round': {
          const { counter, round } = thread.nextRound();
          if (counter) this.variables.set(counter.slot, counter.from + counter.step * (round - 1));
          thread.isIdle = this.hasTicks;
          return false;
        }
        case 'math': {
          const top = --thread.height;
          const left = operands[top - 1]!;
          operands[top - 1] = calculate(instruction.arg, left, operands[top]!);
          this.log?.math(instruction.arg, +left, +operands[top]!);
          break;
        }
        case 'store':
          this.variables.set(instruction.arg, operands[--thread.height]!);
          return false;
        case 'if':
          if (!this.test(thread)) thread.next = instruction.arg;
          return false;
        case 'while':
        case 'until': {
          const enters = this.test(thread) === (instruction.op === 'while');
          if (enters) thread.isIdle = this.hasTicks;
          else thread.next = instruction.arg;
          return enters;
        }
        case 'compare': {
          const top = --thread.height;
          this.log?.sign(+operands[top - 1]! - +operands[top]!);
          operands[top - 1] = compare(instruction.arg, operands[top - 1]!, operands[top]!);
          break;
        }
        case 'not':
          operands[thread.height - 1] = !isTruthy(operands[thread.height - 1]!);
          break;
        case 'and':
        case 'or':
          if (isTruthy(operands[thread.height - 1]!) === (instruction.op === 'or')) thread.next = instruction.arg;
          else thread.height--;
          break;
        case 'repeat':
          thread.beginLoop(numberWithin(this.popExact(thread), 0, LIMITS.count), null, instruction.block);
          // A loop of no rounds is still one step, so that the pupil sees it being passed.
          if (thread.roundsLeft === 0) return false;
          break;
        case 'count':
          this.beginCounting(thread, instruction.arg, instruction.block);
          break;
        case 'call':
          thread.call(instruction.arg, instruction.block);
          return true;
        case 'wait':
          return this.wait(thread, instruction.arg);
        case 'loop':
          this.endIdleRound(thread, instruction.arg);
          return false;
        case 'jump':
        case 'return':
        case 'end':
          throw new Error(`A step cannot begin at "${instruction.op}".`);
        default:
          return instruction satisfies never;
      }
    }
  }

  /** Goes through the jumps, returns and loop exits that come next, so that the last block brings the ending. */
  private settle(thread: Thread): void {
    for (;;) {
      const instruction = this.instructions[thread.next]!;
      if (instruction.op === 'loop' ? !thread.isIdle : instruction.op === 'jump') {
        thread.next = instruction.arg as Address;
      } else if (instruction.op === 'round' && this.isLoopOver(thread)) {
        thread.popFrame();
        thread.next = instruction.arg;
      } else if (instruction.op === 'return') {
        thread.return();
      } else if (instruction.op === 'end') {
        return this.endThread();
      } else {
        if (this.commands > LIMITS.commands || this.ticks >= LIMITS.ticks) this.cutOff(thread, 'too-long');
        else if (thread.depth > LIMITS.callDepth) this.cutOff(thread, 'too-deep');
        return;
      }
    }
  }

  private endThread(): void {
    this.threads.shift();
    if (!this.threads.length) this.ending = this.game.conclude(this.world.current);
  }

  private cutOff(thread: Thread, reason: 'too-long' | 'too-deep'): void {
    this.ending = { outcome: 'endless', reason };
    this.block = thread.outermostLoop() ?? this.block;
  }

  private isLoopOver({ roundsLeft }: Thread): boolean {
    this.log?.sign(roundsLeft);
    return roundsLeft === 0;
  }

  /** Pops a number on whose very value the rest of the run depends. */
  private popExact(thread: Thread): number {
    const number = +thread.operands[--thread.height]!;
    this.log?.exact(number);
    return number;
  }

  private test(thread: Thread): boolean {
    return (this.answer = isTruthy(thread.operands[--thread.height]!));
  }

  private act(thread: Thread, { press, parameters }: Action<unknown>): void {
    if (typeof press === 'function') this.continueAction(thread, press, parameters);
    else this.press(thread, press);
    if (thread.action === null && this.ending?.outcome !== 'crash') this.actions++;
  }

  /** One step of an action that decides what to press as it goes. */
  private continueAction(thread: Thread, press: Press<unknown>, parameters: readonly Parameter[] = []): void {
    const { began, steps, args } = thread.action ?? this.beginAction(thread, parameters);
    let input = thread.action?.input ?? press(began, { began, steps, args });
    if (input) {
      this.press(thread, input);
      input = this.ending ? null : press(this.world.current, { began, steps: steps + 1, args });
    }
    thread.action = input && { began, steps: steps + 1, args, input };
    this.midBlock = input !== null;
    if (input) thread.next--;
  }

  private beginAction(thread: Thread, parameters: readonly Parameter[]): ActionProgress<unknown> {
    const given = parameters.map(() => this.popExact(thread)).reverse();
    const args = parameters.map(({ least, most }, index) => numberWithin(given[index]!, least, most));
    return { began: this.world.snapshot(), steps: 0, args };
  }

  private press(thread: Thread, input: Input): void {
    this.ending = this.world.step(input, this.events);
    thread.isIdle = false;
    if (this.hasTicks) this.ticks++;
  }

  private wait(thread: Thread, condition: Address): boolean {
    if (this.test(thread)) return false;
    thread.next = condition;
    // A game of turns does not move by itself, so there the wait is found to be endless.
    if (this.hasTicks) this.press(thread, NO_BUTTONS);
    return (this.midBlock = !this.ending);
  }

  private beginCounting(thread: Thread, slot: Slot, block: BlockIndex): void {
    const size = Math.abs(this.popExact(thread));
    const to = this.popExact(thread);
    const from = this.popExact(thread);
    if (size === 0) throw new RuntimeError('zero-step');
    const step = to < from ? -size : size;
    thread.beginLoop(Math.floor((to - from) / step) + 1, { slot, from, step }, block);
  }

  /** A round that took no time takes one tick, so that a loop which only looks has something new to see. */
  private endIdleRound(thread: Thread, head: Address): void {
    this.press(thread, NO_BUTTONS);
    thread.next = head;
    // To the pupil, this tick and the head of the loop that follows it are one step.
    this.midBlock = !this.ending && !(this.instructions[head]!.op === 'round' && this.isLoopOver(thread));
  }
}
