import { LIMITS } from '../input/limits.ts';
import type { CodeAddress } from '../language/code.ts';
import type { BlockIndex } from '../language/tree.ts';
import { calculate, compare, isTruthy, numberWithin, RuntimeError } from '../language/value.ts';
import type { NumberParameter } from '../language/vocabulary.ts';
import { CycleDetector } from './cycle-detector.ts';
import type { DecisionLog } from './decisions.ts';
import type { ActionProgress, Arguments, Ending, Game, GameEvent, Input, Press } from './game.ts';
import type { LinkedCode, LinkedInstruction } from './link.ts';
import { LiveWorld } from './live-world.ts';
import type { MachineState } from './machine-state.ts';
import { NEW_THREAD, Thread } from './thread.ts';
import { mapNumbers, Variables, withoutNumbers, type CounterMap } from './variables.ts';

const NO_BUTTONS: Input = [];

/** Runs code against a game. A step is one block, or one tick of a block that takes several. All changes in place. */
export class Machine {
  ending: Ending | null;
  /** While this is set, it must be told of every number that decides anything. */
  log: DecisionLog | null = null;
  private readonly instructions: readonly LinkedInstruction[];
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
    if (!ending) machine.threads[0]!.next = machine.pass(machine.threads[0]!, code.instructions[0]!).address;
    return machine;
  }

  static resume(code: LinkedCode, state: MachineState): Machine {
    return new Machine(code, state, false);
  }

  private constructor(code: LinkedCode, state: MachineState, detectsCycles: boolean) {
    this.instructions = code.instructions;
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
    while (steps < most && this.ending === null) steps += this.runThread(this.threads[0]!, most - steps);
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
  get address(): CodeAddress {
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

  /** Takes up to `most` steps, and at least one. A case that ends a step breaks, and one inside a step continues. */
  private runThread(thread: Thread, most: number): number {
    const { world, variables, hasTicks } = this;
    const { operands } = thread;
    let next = this.instructions[thread.next]!;
    let steps = 1;
    this.beginStep(next);
    try {
      for (;;) {
        const instruction = next;
        /** Whether this step can lead back to itself. */
        let mayRepeat = false;
        next = instruction.next;
        this.commands += instruction.cost;
        switch (instruction.op) {
          case 'act':
            if (!this.act(thread, instruction)) next = instruction;
            break;
          case 'if':
            if (!this.test(thread, instruction)) next = instruction.target;
            break;
          case 'round': {
            const { counter, round } = thread.nextRound();
            if (counter !== null) variables.set(counter.slot, counter.from + counter.step * (round - 1));
            thread.isIdle = hasTicks;
            break;
          }
          case 'until':
          case 'while':
            mayRepeat = this.test(thread, instruction) === (instruction.op === 'while');
            if (mayRepeat) thread.isIdle = hasTicks;
            else next = instruction.target;
            break;
          case 'push':
            operands[thread.height++] = instruction.arg;
            continue;
          case 'load':
            operands[thread.height++] = variables.get(instruction.arg);
            continue;
          case 'math': {
            const right = instruction.constant ?? operands[--thread.height]!;
            const left = operands[thread.height - 1]!;
            operands[thread.height - 1] = calculate(instruction.arg, left, right);
            this.log?.math(instruction.arg, +left, +right);
            continue;
          }
          case 'store':
            variables.set(instruction.arg, operands[--thread.height]!);
            break;
          case 'compare': {
            const right = instruction.constant ?? operands[--thread.height]!;
            const left = operands[thread.height - 1]!;
            operands[thread.height - 1] = compare(instruction.arg, left, right);
            this.log?.sign(+left - +right);
            continue;
          }
          case 'condition':
          case 'sensor':
            operands[thread.height++] = instruction.read!(world.current);
            continue;
          case 'not':
            operands[thread.height - 1] = !isTruthy(operands[thread.height - 1]!);
            continue;
          case 'and':
          case 'or':
            if (isTruthy(operands[thread.height - 1]!) === (instruction.op === 'or')) next = instruction.target;
            else thread.height--;
            continue;
          case 'repeat':
            thread.beginLoop(numberWithin(this.popExact(thread), 0, LIMITS.count), null, instruction.block);
            if (thread.roundsLeft > 0) continue;
            // A loop of no rounds is still one step, so that the pupil sees it being passed.
            break;
          case 'count':
            this.beginCounting(thread, instruction);
            continue;
          case 'call':
            thread.call(instruction.arg.name, next.address, instruction.block);
            next = instruction.target;
            mayRepeat = true;
            break;
          case 'wait':
            if (this.test(thread, instruction)) break;
            // A game of turns does not move by itself, so there the wait is found to be endless.
            if (hasTicks) this.press(thread, NO_BUTTONS);
            mayRepeat = this.midBlock = this.ending === null;
            next = instruction.target;
            break;
          case 'loop':
            next = this.endIdleRound(thread, instruction.target);
            break;
          case 'return':
          case 'end':
            throw new Error(`A step cannot begin at "${instruction.op}".`);
          default:
            return instruction satisfies never;
        }
        if (next.mayPass && this.ending === null) next = this.pass(thread, next);
        thread.next = next.address;
        if (this.ending === null) this.checkLimits(thread);
        if (mayRepeat && this.ending === null) this.checkForCycle(thread, instruction.block);
        if (steps >= most || this.ending !== null) return steps;
        steps++;
        this.beginStep(next);
      }
    } catch (error) {
      if (!(error instanceof RuntimeError)) throw error;
      this.ending = { outcome: 'crash', reason: error.reason };
      return steps;
    }
  }

  private beginStep({ block }: LinkedInstruction): void {
    this.block = block;
    this.midBlock = false;
    this.answer = null;
  }

  /** Goes through the returns and the ends of loops that come next, so that the last block brings the ending. */
  private pass(thread: Thread, first: LinkedInstruction): LinkedInstruction {
    let next = first;
    for (;;) {
      if (next.op === 'round') {
        if (!this.isLoopOver(thread)) return next;
        thread.popFrame();
        next = next.target;
      } else if (next.op === 'loop' && !thread.isIdle) {
        next = next.target;
      } else if (next.op === 'return') {
        next = this.instructions[thread.return()]!;
      } else {
        if (next.op === 'end') this.endThread();
        return next;
      }
    }
  }

  private endThread(): void {
    this.threads.shift();
    if (!this.threads.length) this.ending = this.game.conclude(this.world.current);
  }

  private checkLimits(thread: Thread): void {
    if (this.commands > LIMITS.commands || this.ticks >= LIMITS.ticks) this.cutOff(thread, 'too-long');
    else if (thread.depth > LIMITS.callDepth) this.cutOff(thread, 'too-deep');
  }

  private cutOff(thread: Thread, reason: 'too-long' | 'too-deep'): void {
    this.ending = { outcome: 'endless', reason };
    this.block = thread.outermostLoop() ?? this.block;
  }

  private checkForCycle(thread: Thread, block: BlockIndex): void {
    if (!this.cycles?.isRepeating(thread, block, this.log)) return;
    this.ending = { outcome: 'endless', reason: 'repeats' };
    this.block = this.cycles.outermostBlock;
    this.midBlock = false;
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

  private test(thread: Thread, { read }: LinkedInstruction): boolean {
    return (this.answer = isTruthy(read === null ? thread.operands[--thread.height]! : read(this.world.current)));
  }

  /** Takes one step of an action, and says whether that was its last. */
  private act(thread: Thread, { action }: LinkedInstruction<'act'>): boolean {
    const { press } = action!;
    const parameters = action!.parameters as NumberParameter[] | undefined;
    if (typeof press === 'function') this.continueAction(thread, press, parameters);
    else this.press(thread, press, parameters && this.beginAction(thread, parameters).args);
    if (thread.action !== null) return false;
    if (this.ending === null || this.ending.outcome !== 'crash') this.actions++;
    return true;
  }

  /** One step of an action that decides what to press as it goes. */
  private continueAction(thread: Thread, press: Press<unknown>, parameters: readonly NumberParameter[] = []): void {
    const { began, steps, args } = thread.action ?? this.beginAction(thread, parameters);
    let input = thread.action?.input ?? press(began, { began, steps, args });
    if (input) {
      this.press(thread, input);
      input = this.ending ? null : press(this.world.current, { began, steps: steps + 1, args });
    }
    thread.action = input && { began, steps: steps + 1, args, input };
    this.midBlock = input !== null;
  }

  private beginAction(thread: Thread, parameters: readonly NumberParameter[]): ActionProgress<unknown> {
    const given = parameters.map(() => this.popExact(thread)).reverse();
    const args = parameters.map(({ least, most }, index) => numberWithin(given[index]!, least, most));
    return { began: this.world.snapshot(), steps: 0, args };
  }

  private press(thread: Thread, input: Input, args?: Arguments): void {
    this.ending = this.world.step(input, args, this.events);
    thread.isIdle = false;
    if (this.hasTicks) this.ticks++;
  }

  private beginCounting(thread: Thread, { arg: slot, block }: LinkedInstruction<'count'>): void {
    const size = Math.abs(this.popExact(thread));
    const to = this.popExact(thread);
    const from = this.popExact(thread);
    if (size === 0) throw new RuntimeError('zero-step');
    const step = to < from ? -size : size;
    thread.beginLoop(Math.floor((to - from) / step) + 1, { slot, from, step }, block);
  }

  /** A round that took no time takes one tick, so that a loop which only looks has something new to see. */
  private endIdleRound(thread: Thread, head: LinkedInstruction): LinkedInstruction {
    this.press(thread, NO_BUTTONS);
    // To the pupil, this tick and the head of the loop that follows it are one step.
    this.midBlock = !this.ending && !(head.op === 'round' && this.isLoopOver(thread));
    return head;
  }
}
