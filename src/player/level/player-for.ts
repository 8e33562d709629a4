import { literal, type StaticValue } from 'lit/static-html.js';
import type { Level } from '../../core/engine/level.ts';
import './blocks-player.ts';
import './prediction-player.ts';

/** The tag of the player that a level is played on. Few levels are played by hand, so the caller loads that player. */
export function playerFor({ kind }: Level, isByHand: boolean): StaticValue {
  if (isByHand) return literal`turtle-hand-player`;
  return kind === 'predict' ? literal`turtle-prediction-player` : literal`turtle-blocks-player`;
}
