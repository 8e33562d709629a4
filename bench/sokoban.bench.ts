// Fewest moves on David W. Skinner's Microban. It is not in the repository: put it at ../shared/data/sokoban/.
import { existsSync, readFileSync } from 'node:fs';
import { readLevels, run, solve } from '../src/engine.ts';
import { percentile, report } from './measure.ts';

const MICROBAN = '../shared/data/sokoban/Microban.txt';
const TIME_LIMIT_MS = 10_000;

function measure(text: string): void {
  const results = readLevels(text).map((level) => {
    const began = performance.now();
    const { status, program } = solve(level, { fewest: 'actions', timeLimitMs: TIME_LIMIT_MS });
    const ms = performance.now() - began;
    return { ms, isProved: status === 'optimal', wins: program && run(level, program).outcome === 'win' };
  });
  const proofs = results.filter(({ isProved }) => isProved).map(({ ms }) => ms);
  const of = `of ${results.length}`;
  report('Microban, solved within 10 s each', results.filter(({ wins }) => wins).length, of, { atLeast: 150 });
  report('Microban, proved shortest', proofs.length, of, { atLeast: 140 });
  report('Microban, proved within a tenth of that time', proofs.filter((ms) => ms < TIME_LIMIT_MS / 10).length, of);
  report('Microban, median time to a proof', percentile(proofs, 50), 'ms');
  report('Microban, peak memory', process.resourceUsage().maxRSS / 1000, 'MB', { atMost: 1000 });
}

if (existsSync(MICROBAN)) measure(readFileSync(MICROBAN, 'utf8'));
else console.log(`skipped: ${MICROBAN} is not here`);
