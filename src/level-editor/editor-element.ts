import { LabElement } from '../elements/lab.ts';
import type { Params } from '../text/catalogue.ts';
import { texts } from './texts.ts';

export type Key = Parameters<typeof texts>[0];

/** A part of the level editor. */
export class EditorElement extends LabElement {
  /** A text of this folder's catalogue. */
  protected words(key: Key, params?: Params): string {
    return this.say(texts(key, params));
  }
}
