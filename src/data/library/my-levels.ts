// "My levels": what the editor keeps, for whoever lists, assigns or backs it up.
import { dequal } from 'dequal';
import * as v from 'valibot';
import { gameIdOf, type Level } from '../../core/engine/level.ts';
import { checked, checkVersion } from '../../core/input/json.ts';
import { GAME_IDS } from '../../games/registry/ids.ts';
import type { Progress } from '../progress/progress.ts';
import { randomId } from '../progress/records.ts';
import type { ById, TableName } from '../storage/table.ts';
import { forgetWorkspaces } from './my-workspaces.ts';

const KEPT_VERSION = 1;
const MY_LEVELS: TableName<ById<StoredLevel>> = { name: 'my-levels' };

export interface StoredLevel {
  readonly version: number;
  /** When it was last changed. */
  readonly at: number;
  /** Whether it is finished and known to be winnable. Otherwise it is a draft, which `readLevel` may refuse. */
  readonly isReady: boolean;
  readonly level: Level;
}

type Store = Pick<Progress, 'device'>;

/** One that a newer release wrote stays stored, and out of sight. */
const isReadable = (kept: StoredLevel | undefined): kept is StoredLevel => kept?.version === KEPT_VERSION;

/** Latest first. */
export const myLevels = (store: Store): StoredLevel[] =>
  store.device
    .table(MY_LEVELS)
    .all()
    .filter(isReadable)
    .sort((a, b) => b.at - a.at);

export const myLevel = (store: Store, id: string): StoredLevel | undefined =>
  [store.device.table(MY_LEVELS).get(id)].find(isReadable);

/** Merely looking at a level does not make it the latest, nor write an older copy over another tab's. */
export function keepLevel(store: Store, level: Level, isReady = false): void {
  const before = myLevel(store, level.id);
  if (before?.isReady === isReady && dequal(before.level, level)) return;
  void store.device.table(MY_LEVELS).put(level.id, { version: KEPT_VERSION, at: Date.now(), isReady, level });
}

export function forgetLevel(store: Store, id: string): void {
  void store.device.table(MY_LEVELS).remove(id);
  forgetWorkspaces(store, id);
}

const Backup = v.array(
  v.object({
    version: v.number(),
    at: v.number(),
    isReady: v.boolean(),
    level: v.looseObject({ id: v.string(), boards: v.pipe(v.array(v.unknown()), v.minLength(1)) }),
  }),
);

/** Takes back what `myLevels` gave, all or nothing. Of two copies of a level, the later stays. */
export function restoreLevels(store: Store, backup: unknown): void {
  const levels = checked(Backup, backup);
  for (const kept of levels) {
    checkVersion(kept, KEPT_VERSION);
    gameIdOf(kept.level, GAME_IDS);
  }
  for (const kept of backup as StoredLevel[]) {
    if (kept.at > (myLevel(store, kept.level.id)?.at ?? -1))
      void store.device.table(MY_LEVELS).put(kept.level.id, kept);
  }
}

/** An id that nobody else's level has, so that pupils' work on the two is never confused. */
export const freshId = (stem: string): string => `${stem.replace(/-[\da-f]{8}$/, '')}-${randomId().slice(0, 8)}`;
