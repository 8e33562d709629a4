import { InvalidArgumentError } from 'commander';
import { FALLBACK_LANGUAGE } from '../../core/text/catalogue.ts';
import { texts } from './texts.ts';

/** Reads the value of an option. */
export function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError(texts('notAPositiveNumber')(FALLBACK_LANGUAGE));
}
