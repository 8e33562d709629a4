import type { Input } from '../../core/engine/game.ts';
import type { Control } from '../../games/contracts/hand-controls.ts';

/** Places in the standard gamepad layout: buttons, and then an axis of the left stick with its sign. */
const GAMEPAD = {
  north: { buttons: [12], axis: 1, sign: -1 },
  south: { buttons: [13], axis: 1, sign: 1 },
  west: { buttons: [14], axis: 0, sign: -1 },
  east: { buttons: [15], axis: 0, sign: 1 },
  action: { buttons: [0, 1, 2, 3], axis: 0, sign: 0 },
};
const STICK_THRESHOLD = 0.45;

type Pad = Pick<Gamepad, 'axes'> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** The controls that the gamepads hold. The first gamepad is the first player's. */
export function heldOnGamepads(controls: readonly Control[], gamepads: readonly (Pad | null)[]): Control[] {
  const connected = gamepads.filter((gamepad) => gamepad !== null);
  return controls.filter(({ pad, player = 0 }) => {
    const gamepad = connected[player];
    if (!pad || !gamepad) return false;
    const { buttons, axis, sign } = GAMEPAD[pad];
    return buttons.some((at) => gamepad.buttons[at]?.pressed) || (gamepad.axes[axis] ?? 0) * sign > STICK_THRESHOLD;
  });
}

/** Which buttons are down, by any key or finger. A tap that falls between two ticks still counts for one. */
export class HeldButtons {
  private readonly down = new Map<string, readonly string[]>();
  private readonly tapped = new Set<string>();

  /** `source` is a key or a finger. It lets go of whatever it held before. */
  hold(source: string, controls: readonly Control[]): void {
    const buttons = controls.map(({ button }) => button);
    this.down.set(source, buttons);
    for (const button of buttons) this.tapped.add(button);
  }

  release(source: string): void {
    this.down.delete(source);
  }

  releaseAll(): void {
    this.down.clear();
    this.tapped.clear();
  }

  /** The input for the next tick, in the order of `buttons`. */
  take(buttons: readonly string[]): Input {
    const held = new Set([...this.tapped, ...[...this.down.values()].flat()]);
    this.tapped.clear();
    return buttons.filter((button) => held.has(button));
  }
}
