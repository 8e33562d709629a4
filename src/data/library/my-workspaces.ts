// The level editor's workspaces. A level holds only finished programs, so loose and unfinished blocks are kept here.
import { dequal } from 'dequal';
import type { WorkspaceDraft } from '../../../blocks/editor.ts';
import type { Program } from '../../core/language/program.ts';
import type { Progress } from '../progress/progress.ts';
import type { ById, TableName } from '../storage/table.ts';

const KEPT_VERSION = 1;
const MY_WORKSPACES: TableName<ById<KeptWorkspace>> = { name: 'my-workspaces' };
const PARTS = ['drawing', 'starter'] as const;

export interface WorkspacePlace {
  readonly level: string;
  readonly part: (typeof PARTS)[number];
}

interface KeptWorkspace {
  readonly version: number;
  /** What the level held when the blocks were kept. */
  readonly program: Program;
  readonly draft: WorkspaceDraft;
}

type Store = Pick<Progress, 'device'>;

const keyOf = ({ level, part }: WorkspacePlace): string => `${part}:${level}`;

export const keepWorkspace = (store: Store, place: WorkspacePlace, program: Program, draft: WorkspaceDraft): void =>
  void store.device.table(MY_WORKSPACES).put(keyOf(place), { version: KEPT_VERSION, program, draft });

/** The blocks as they were left, unless the level's program has changed since. */
export function workspaceFor(store: Store, place: WorkspacePlace, program: Program): WorkspaceDraft | undefined {
  const kept = store.device.table(MY_WORKSPACES).get(keyOf(place));
  return kept?.version === KEPT_VERSION && dequal(kept.program, program) ? kept.draft : undefined;
}

export const forgetWorkspaces = (store: Store, level: string): void =>
  void store.device.table(MY_WORKSPACES).remove(...PARTS.map((part) => keyOf({ level, part })));
