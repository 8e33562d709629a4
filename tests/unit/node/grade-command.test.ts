import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { addGradeCommand } from '../../../src/node/cli/grade.ts';
import { DANCE, projectDraft } from '../../project-drafts.ts';
import { attempt, puzzle, workFile } from '../data/marking/work.ts';

const PATH = puzzle('>*');
const courseOf = ({ level }) => ({ version: 1, id: 'monday', lessons: [{ id: 'lesson', levels: [level] }] });
let folder, assignment;

function saved(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content));
  return path;
}

async function grade(...args) {
  const lines = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  const cli = new Command().exitOverride();
  addGradeCommand(cli);
  await cli.parseAsync(['grade', ...args], { from: 'user' });
  return lines;
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'turtle-lab-'));
  assignment = saved('monday.json', courseOf(PATH));
  saved('upload-1/work.json', workFile('zoe', [attempt(PATH, []), attempt(PATH, ['forward'])]));
});

afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

describe('turtle-lab grade', () => {
  it('marks a folder against a class list, and writes CSV', async () => {
    const [list, csv] = [saved('class.csv', Buffer.from('Zoë Ek\nBo Ito', 'latin1')), join(folder, 'marks.csv')];
    const lines = await grade(assignment, folder, '--class', list, '--encoding', 'windows-1252', '--csv', csv);
    expect(lines).toEqual(['Zoë Ek: 1 of 1 solved, stars 3, tries 2, hints 0', 'Bo Ito: not handed in']);
    expect(readFileSync(csv, 'utf8')).toContain('Zoë Ek,yes,1,3,2,0');
    expect(process.exitCode).toBe(0);
  });

  it('says who has made a project, and counts it as neither solved nor unsolved', async () => {
    saved('monday.json', { ...courseOf(PATH), lessons: [{ id: 'lesson', levels: [PATH.level, DANCE] }] });
    saved('upload-2/work.json', workFile('zoe', [], { drafts: [projectDraft('monday', ['left'])] }));
    expect(await grade(assignment, folder)).toEqual([
      'zoe: 1 of 1 solved, stars 3, tries 2, hints 0; made the project dance',
    ]);
    const { pupils } = JSON.parse(await grade(assignment, folder, '--json'));
    expect(pupils[0].levels[1]).toMatchObject({ id: 'dance', project: 'made', stars: 0, stuck: false });
  });

  it('names a damaged file, marks the rest, and exits 1', async () => {
    saved('torn.json', '{"format":');
    const { pupils, setAside } = JSON.parse(await grade(assignment, folder, '--json'));
    expect(pupils).toMatchObject([{ name: 'zoe', levels: [{ id: 'path', stars: 3, tries: 2 }] }]);
    expect(setAside).toEqual([expect.stringContaining('torn.json')]);
    expect(process.exitCode).toBe(1);
  });

  it('keeps stars across an edit when it is given the earlier copy', async () => {
    const [edited, work] = [saved('edited.json', courseOf(puzzle('>.*'))), join(folder, 'upload-1')];
    expect(await grade(edited, work)).toEqual([expect.stringMatching(/stars 0.*another version of path/)]);
    expect(await grade(edited, work, '--earlier', assignment)).toEqual([expect.stringContaining('stars 3')]);
  });

  it('counts a doubtful hand-in for nobody until --whose says whose it is', async () => {
    const [list, csv] = [saved('class.csv', 'Zoe Ek\nZoe Ito'), join(folder, 'marks.csv')];
    const run = (...more) => grade(assignment, folder, '--class', list, '--csv', csv, ...more);
    expect(await run()).toEqual([
      'Zoe Ek: not handed in',
      'Zoe Ito: not handed in',
      expect.stringMatching(/Not counted.*"Zoe Ek", "Zoe Ito".*--whose "zoe=NAME"/),
    ]);
    expect(readFileSync(csv, 'utf8')).not.toContain('yes');
    expect(JSON.parse(await run('--json'))).toMatchObject({
      unsettled: ['zoe'],
      questions: [{ sender: 'zoe', fits: ['Zoe Ek', 'Zoe Ito'] }],
    });
    expect(await run('--whose', 'zoe=zoe ito')).toEqual([
      'Zoe Ek: not handed in',
      expect.stringMatching(/^Zoe Ito: 1 of 1/),
    ]);
    expect((await run('--whose', 'zoe=')).at(-1)).toMatch(/^zoe: 1 of 1/);
    await expect(run('--whose', 'zoe=Bo')).rejects.toThrow(/no such pupil/);
    await expect(run('--whose', 'bo=Zoe Ek')).rejects.toThrow(/No hand-in is from/);
  });

  it('names a level that is a draft, marks the others, and exits 1', async () => {
    const draft = { version: 1, id: 'draft', title: 'No gem', game: 'turtle', boards: [['..']] };
    saved('monday.json', { ...courseOf(PATH), lessons: [{ id: 'lesson', levels: [draft, PATH.level] }] });
    expect(await grade(assignment, folder)).toEqual([
      expect.stringMatching(/^zoe: 1 of 1/),
      expect.stringContaining('“No gem”, number 1 in the assignment, is left out'),
    ]);
    expect(process.exitCode).toBe(1);
  });

  it('refuses a folder that is not there', () =>
    expect(grade(assignment, join(folder, 'lost'))).rejects.toThrow(/lost: /));
});
