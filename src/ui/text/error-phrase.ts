import { InputError } from '../../core/input/input-error.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { texts } from './texts.ts';

/** Only our own refusals are written for people. A browser's words, such as for a script that did not load, are never shown. */
export const phraseOf = (error: unknown): Phrase => (error instanceof InputError ? error.phrase : texts('didNotLoad'));
