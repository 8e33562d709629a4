import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { readCourse } from '../../../../src/data/curriculum/course.ts';
import { isOpen, levelToContinue } from '../../../../src/data/curriculum/sequence.ts';
import { readWorkFile, workFileOf } from '../../../../src/data/progress/work-file.ts';
import { projectAt, projectOn, projectsIn } from '../../../../src/data/projects/project.ts';
import { garden } from '../../levels.ts';
import { unstoredProgress } from '../../storage.ts';

vi.stubGlobal('navigator', {});

const LEVEL = garden('>..*', { kind: 'project' });
const PLACE = { course: 'art', level: 'test' };

const edit = (progress, program, more = {}) =>
  progress.saveDraft(
    PLACE,
    { blocks: { version: 1, workspace: program }, project: { ...projectOn(LEVEL), program, ...more } },
    progress.draftsAt(PLACE)[0],
  );
const fileOf = async (progress) => JSON.parse(JSON.stringify(workFileOf(await progress.work(), null)));
const carry = async (from, to) => to.merge(readWorkFile(await fileOf(from)));
const programsOf = (progress) => projectsIn(progress.allDrafts).map(({ project }) => project.program.join());

describe('a project in a work file', () => {
  it('arrives whole', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    const { project } = edit(school, ['left'], { title: '<b>ほし</b>', inputs: ['3'], isMade: true });
    await carry(school, home);
    expect(home.projectAt(PLACE)).toEqual(project);
  });

  it('makes the file version 3, while other work stays readable by earlier releases', async () => {
    const progress = unstoredProgress();
    progress.saveDraft({ course: 'art', level: 'puzzle' }, { presses: 'r' }, undefined);
    expect(await fileOf(progress)).toMatchObject({ version: 2, drafts: [{ version: 2 }] });
    edit(progress, ['left']);
    expect((await fileOf(progress)).version).toBe(3);
  });

  it('is kept beside a copy that has moved on too', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    edit(school, ['forward']);
    await carry(school, home);
    edit(school, ['left']);
    edit(home, ['right']);
    await carry(home, school);
    expect(programsOf(school).sort()).toEqual(['left', 'right']);
  });

  it('is one project when two devices have only run it', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    edit(school, ['left'], { seed: 1 });
    edit(home, ['left'], { seed: 2 });
    await carry(home, school);
    expect(programsOf(school)).toEqual(['left']);
  });

  it('outlives being deleted on a device that had not seen its last edit', async () => {
    const [school, home] = [unstoredProgress(), unstoredProgress()];
    edit(school, ['forward']);
    await carry(school, home);
    edit(home, ['right']);
    for (const program of [['left'], ['jump']]) edit(school, program, { isDeleted: true });
    await carry(home, school);
    expect(programsOf(school)).toEqual(['right']);
    expect(projectAt(school.allDrafts, PLACE).project.program).toEqual(['right']);
  });

  it('is refused, with the field named, when it is damaged', async () => {
    const progress = unstoredProgress();
    edit(progress, ['left'], { seed: 'seven' });
    const file = await fileOf(progress);
    expect(() => readWorkFile(file)).toThrow(/drafts\[1\]\.project\.seed/);
  });

  it("leaves out the teacher's example", () => {
    expect(projectOn({ ...LEVEL, solution: ['left'] }).level).toEqual(LEVEL);
  });
});

describe('a project in a course', () => {
  const lessons = [
    { id: 'one', levels: [{ ...LEVEL, id: 'open', kind: 'Project' }, garden('>*', { id: 'puzzle' })] },
    { id: 'two', after: ['one'], levels: [garden('>*', { id: 'later' })] },
  ];
  const reading = readCourse({ version: 1, id: 'art', inOrder: true, lessons }, null);

  it('holds up neither the next level nor the next lesson', async () => {
    const course = await reading;
    expect(isOpen(course, 'puzzle', () => false)).toBe(true);
    expect(isOpen(course, 'later', () => false)).toBe(false);
    expect(isOpen(course, 'later', (id) => id === 'puzzle')).toBe(true);
  });

  it('is where "continue" leads until it is made', async () => {
    expect(levelToContinue(await reading, () => false).id).toBe('open');
    expect(levelToContinue(await reading, (id) => id === 'open').id).toBe('puzzle');
  });
});
