import { literal, type StaticValue } from 'lit/static-html.js';
import type { Level } from '../../engine/level.ts';
import './prediction-bench.ts';
import './workbench.ts';

/** The tag of the bench that a level is played on. Few levels are played by hand, so the caller loads that bench. */
export function benchFor({ kind }: Level, isByHand: boolean): StaticValue {
  if (isByHand) return literal`turtle-hand-bench`;
  return kind === 'predict' ? literal`turtle-prediction-bench` : literal`turtle-workbench`;
}
