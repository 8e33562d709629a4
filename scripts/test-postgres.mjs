// Runs the API tests on a throw-away PostgreSQL: `npm run test:postgres [-- PART_OF_A_FILE_NAME...]`. Build first.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres.mjs';

const cluster = await startPostgres();
// Ctrl+C reaches the tests too. This process lives on, to remove the cluster.
process.on('SIGINT', () => {});
const { status } = spawnSync('npm', ['run', 'test:api', '--', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, TEST_POSTGRES_URL: cluster.url },
});
await cluster.remove();
process.exitCode = status ?? 1;
