import type { Phrase } from '../src/core/text/catalogue.ts';
import type { Stack } from './plain-blocks.ts';

/** Bubbles from a block whose field is left, other than by Enter, with something in it that it refuses. */
export class RefusedTyping extends Event {
  static readonly type = 'lab-refused-typing';

  constructor(
    readonly key: string,
    readonly why: Phrase,
  ) {
    super(RefusedTyping.type, { bubbles: true });
  }
}

/** Bubbles from a block that asks for an edit which changes how blocks are built, such as another parameter. */
export class Rebuilding extends Event {
  static readonly type = 'lab-rebuilding';

  constructor(readonly change: (stacks: readonly Stack[]) => Stack[]) {
    super(Rebuilding.type, { bubbles: true });
  }
}
