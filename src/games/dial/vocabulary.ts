import type { Action, Press, Sensor, GameCondition } from '../../core/engine/game.ts';
import { LARGEST_NOTE } from './board.ts';
import { texts } from './texts.ts';
import { isComplete, type World } from './world.ts';

const path = (d: string): string => `<path d="${d}"/>`;

export const STAR = 'M12 2l3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z';
export const MOON = 'M21 14.5A9.5 9.5 0 1 1 9.5 3 8 8 0 0 0 21 14.5z';
const WHEEL_ICON = `<circle cx="12" cy="12" r="10"/><path stroke-width="3.5" d="M15.5 7.5h0M10 6.5h0M6.5 11h0M8.5 16.5h0M14 17.5h0"/>`;

/** Dials a number digit by digit. */
const press: Press<World> = (_, { steps, args }) => {
  const digit = String(args[0])[steps];
  return digit === undefined ? null : [digit];
};

export const actions: Record<string, Action<World>> = {
  dial: { label: texts('dial'), icon: WHEEL_ICON, parameters: [{ least: 0, most: 9, initial: 1 }], press },
  dialNumber: {
    label: texts('dialNumber'),
    icon: path('M2 9l3-3v12M10 9a4 3.5 0 1 1 7 2.5L10 18h9'),
    parameters: [{ least: 0, most: LARGEST_NOTE, initial: 10 }],
    press,
  },
};

export const conditions: Record<string, GameCondition<World>> = {
  ringing: {
    label: texts('ringing'),
    icon: path('M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 22h4'),
    holds: isComplete,
  },
};

/** A number that is not on the note reads as 0. */
export const sensors: Record<string, Sensor<World>> = {
  star: { label: texts('star'), icon: path(STAR), read: ({ star }) => star ?? 0 },
  moon: { label: texts('moon'), icon: path(MOON), read: ({ moon }) => moon ?? 0 },
};
