import { LIMITS } from '../../input/limits.ts';
import type { Library } from '../game.ts';
import { BUILTINS } from './builtins.ts';
import { texts } from './texts.ts';

export const library: Library = { builtins: BUILTINS, explain: (reason) => texts(reason, LIMITS) };
