import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { addCheckCommand } from '../../../src/node/cli/check.ts';
import { addSolveCommand } from '../../../src/node/cli/solve.ts';
import { levelOf } from '../core/solver/levels.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'turtle-lab-'))));
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

function saved(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

async function turtleLab(...args) {
  const lines = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  const cli = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addCheckCommand(cli);
  addSolveCommand(cli);
  await cli.parseAsync(args, { from: 'user' });
  return { status: process.exitCode, text: lines.join('\n') };
}

const lawn = (more = {}) => levelOf('>..*.', { blocks: ['forward', 'repeat'], ...more });
const course = (...levels) => ({ version: 1, id: 'c', lessons: [{ id: 'l', levels }] });
const SOKOBAN = '#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n';

describe('turtle-lab check', () => {
  it('exits 0 for a warning, and prints the program that beats the par', async () => {
    const { status, text } = await turtleLab('check', saved('a.json', lawn({ par: 3 })));
    expect(status).toBe(0);
    expect(text).toMatch(
      /a\.json \(test\): warning: Its par of 3 can be beaten.*\n {2}\[\{"repeat":3,"do":\["forward"\]\}\]/,
    );
    expect(text).toMatch(/Checked 1 level: 0 errors, 1 warning\.$/);
  });

  it.each([{ maxBlocks: 1 }, { solution: ['forward'] }])('exits 1 for a level with %j', async (more) => {
    expect((await turtleLab('check', saved('a.json', lawn(more)))).status).toBe(1);
  });

  it('reads each level of a folder once, whether a course names it, holds it or neither', async () => {
    saved('index.json', { version: 1, courses: ['courses/c.json'] });
    saved('courses/c.json', course('../levels/my%20lawn.json', lawn({ id: 'inline' })));
    saved('levels/my lawn.json', lawn({ id: 'named' }));
    saved('levels/two.xsb', SOKOBAN);
    saved('levels/program.json', ['forward']);
    saved('plans/plan.json', { version: 1, minutes: 30 });
    const { status, text } = await turtleLab('check', folder, '--json');
    expect([status, JSON.parse(text)]).toMatchObject([0, { levels: 4, errors: 0, warnings: 0 }]);
    expect(JSON.parse((await turtleLab('check', join(folder, 'index.json'), '--json')).text).levels).toBe(2);
  });

  it('names every level file that a course lacks, checks the rest, and exits 2', async () => {
    saved('here.json', lawn());
    const { status, text } = await turtleLab('check', saved('c.json', course('gone.json', 'here.json', 'lost.json')));
    expect(status).toBe(2);
    expect(text).toMatch(
      /c\.json: .*gone\.json: There is no such file.*\n.*c\.json: .*lost\.json: There is no such file/,
    );
    expect(text).toContain('Checked 1 level: 2 errors');
  });

  it('does not fetch a level that a course names by a web address', async () => {
    const { status, text } = await turtleLab('check', saved('c.json', course('https://example.invalid/a.json')));
    expect([status, text]).toEqual([2, expect.stringContaining('a.json: It is not a file on this computer')]);
  });

  it.each([
    ['a level that is not JSON', () => dirname(saved('a.json', '{"game":')), /a\.json: .*JSON/],
    ['a board with no gem', () => saved('a.json', levelOf('>.')), /a\.json: board 1: There is no gem/],
    ['a bad level in a course', () => saved('c.json', course(levelOf('>.'))), /c\.json, "test": board 1/],
    ['an empty folder', () => folder, /no level files in this folder/],
  ])('exits 2 for %s', async (_, path, message) => {
    expect(await turtleLab('check', path())).toEqual({ status: 2, text: expect.stringMatching(message) });
  });
});

describe('turtle-lab solve', () => {
  it('prints the fewest blocks', async () => {
    expect(await turtleLab('solve', saved('a.json', lawn()))).toEqual({
      status: 0,
      text: 'optimal: it can be won in 2 blocks, and no fewer.\n[{"repeat":3,"do":["forward"]}]',
    });
  });

  it('gives the fewest actions for one level of a collection, as JSON', async () => {
    const { text } = await turtleLab(
      'solve',
      saved('two.txt', SOKOBAN),
      '--level',
      '2',
      '--fewest',
      'actions',
      '--json',
    );
    expect(JSON.parse(text)).toEqual({ status: 'optimal', program: ['east', 'east'] });
  });

  it('exits 1 when there is no win', async () => {
    expect((await turtleLab('solve', saved('a.json', levelOf('>#*')))).status).toBe(1);
  });

  it('refuses a time limit that is not a number', async () => {
    await expect(turtleLab('solve', saved('a.json', lawn()), '--time-limit', '5s')).rejects.toThrow(/above 0/);
  });
});
