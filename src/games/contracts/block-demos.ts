import type { Program } from '../../core/language/program.ts';

/** What `src/games/<id>/demos.ts` exports as `demos`: for a block, a tiny board and a program that uses it there. */
export type Demos = Readonly<Record<string, { readonly board: unknown; readonly program: Program }>>;
