import * as v from 'valibot';
import { checked, isObject, wholeNumber } from '../input/json.ts';
import { LIMITS } from '../input/limits.ts';
import type { Ending, Game } from './game.ts';
import { isSameCell, type Cell } from './grid.ts';

/** The answer to a `predict` level: the square of the first board on which the starter will leave the hero. */
export interface Prediction {
  readonly square: Cell;
}

const coordinate = wholeNumber(0, LIMITS.boardSide - 1);

export const isPrediction = (value: unknown): value is Prediction => isObject(value) && 'square' in value;

export const readPrediction = (value: Prediction): Prediction =>
  checked(v.object({ square: v.object({ x: coordinate, y: coordinate }) }), value);

export const judgePrediction = (game: Game, { square }: Prediction, lastWorld: unknown): Ending =>
  isSameCell(square, game.squares!.heroAt(lastWorld))
    ? { outcome: 'win', reason: 'predicted' }
    : { outcome: 'miss', reason: 'mispredicted' };
