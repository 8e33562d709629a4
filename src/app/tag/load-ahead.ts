import { loadEditor } from '../../player/level/load-editor.ts';
import { loadFont } from '../../ui/kit/font.ts';

/**
 * Asks for what nearly every visit comes to need: Blockly at once, and the rest `after` what is more urgent. Whoever
 * does need it asks again, and tells of a failure.
 */
export function loadAhead(after?: Promise<unknown>): void {
  const screen = Promise.resolve(after).then(() =>
    Promise.all([import('../../features/level/level-screen.ts'), loadFont()]),
  );
  // Not `allSettled`: a browser too old to have it must get as far as being told so.
  Promise.all([screen, loadEditor()]).catch(() => undefined);
}
