import { loadFont } from '../font.ts';
import { loadEditor } from '../level/load-editor.ts';

/** Asks at once for what nearly every visit comes to need. Whoever does need it asks again, and tells of a failure. */
export function loadAhead(): void {
  // Not `allSettled`: a browser too old to have it must get as far as being told so.
  Promise.all([import('../level/level-screen.ts'), loadEditor(), loadFont()]).catch(() => undefined);
}
