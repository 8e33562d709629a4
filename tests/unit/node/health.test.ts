import { statfs } from 'node:fs/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { healthCheck } from '../../../src/node/server/database/health.ts';
import { migrate } from '../../../src/node/server/database/open.ts';
import { openSqlite } from '../../../src/node/server/database/sqlite.ts';

vi.mock('node:fs/promises', () => ({ statfs: vi.fn() }));

it('fails on a full disk, though SQLite could still write over its old log', async () => {
  const db = openSqlite(':memory:');
  onTestFinished(() => db.destroy());
  await migrate(db);
  const check = healthCheck(db, { folder: 'data' }, async () => {});
  statfs.mockResolvedValue({ bavail: 3, bsize: 4096 });
  await expect(check()).rejects.toThrow('disk is full');
  statfs.mockResolvedValue({ bavail: 1000, bsize: 4096 });
  await expect(check()).resolves.toBeUndefined();
});
