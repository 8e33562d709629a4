import type { Phrase } from '../../text/catalogue.ts';
import { COLOURS, hexOf, type ColourName } from '../colours.ts';
import { texts } from './texts.ts';

/** What a colour is called. One with no name is given as it is written. */
export function colourName(colour: string): Phrase {
  const hex = hexOf(colour);
  const name = (Object.keys(COLOURS) as ColourName[]).find((known) => COLOURS[known] === hex);
  return name ? texts(name) : () => colour;
}
