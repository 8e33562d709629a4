import type { LinkedCode } from './link.ts';
import { LoopSkipper, STEPS_BEFORE_SKIPPING } from './loop-skipper.ts';
import type { MachineState } from './machine-state.ts';
import { Machine } from './machine.ts';
import type { Driver, Leap } from './moment.ts';
import type { BoardSetup } from './run-setup.ts';

/** Makes the moments of a program's run from one world. */
export function programDriver(code: LinkedCode, world: unknown, setup?: BoardSetup): Driver<MachineState> {
  const ahead = Machine.start(code, world, setup);
  const skipper = new LoopSkipper(ahead, STEPS_BEFORE_SKIPPING[code.game.clock]);
  /** Playing asks for one moment after another, so the machine that made the last one is kept. */
  let replay: { machine: Machine; at: MachineState } | undefined;

  /** Only the last step collects events, since only its moment is made. */
  function advance(machine: Pick<Machine, 'run'>, most: number): number {
    return machine.run(most - 1) + machine.run(1, []);
  }

  function skip(from: MachineState, count: number): MachineState {
    const machine = replay?.at === from ? replay.machine : Machine.resume(code, from);
    advance(machine, count);
    replay = { machine, at: machine.snapshot() };
    return replay.at;
  }

  function explore(from: MachineState, most: number): Leap<MachineState> {
    const moved = advance(skipper, most);
    const moment = ahead.snapshot();
    // A run that ends on the way does so in a step that collected no events, so that stretch is run again.
    return { moved, moment: moved < most ? { ...moment, events: skip(from, moved).events } : moment };
  }

  return { start: ahead.snapshot(), next: (moment) => skip(moment, 1), skip, explore };
}
