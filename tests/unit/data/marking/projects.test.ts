import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { csvOf } from '../../../../src/data/marking/csv.ts';
import { noteAfter } from '../../../../src/data/marking/feedback.ts';
import { readHandIn, united } from '../../../../src/data/marking/hand-ins.ts';
import { Marker } from '../../../../src/data/marking/marker.ts';
import { placementsOf, registerOf } from '../../../../src/data/marking/register.ts';
import { rowsOf } from '../../../../src/data/marking/sheet.ts';
import { puzzleOf } from '../../../../src/games/registry/all.ts';
import { DANCE, projectDraft } from '../../../project-drafts.ts';
import { attempt, puzzle, workFile } from './work.ts';

const PATH = puzzle('>*');
const LEVELS = [PATH.level, DANCE];
const CLASS = ['Ada', 'Ben'].map((name) => ({ id: name, name }));

const handIn = (drafts, attempts = []) => readHandIn(workFile('Ada', attempts, { drafts }), 'monday');
const draft = (program, more) => projectDraft('monday', program, more);

function rowsFor(handIns, notes = []) {
  const { pupils, attempts, projects } = registerOf(CLASS, placementsOf(CLASS, united(handIns)));
  const marker = new Marker([PATH, puzzleOf(DANCE)]);
  const marked = attempts.map((one) => ({ ...one, mark: marker.mark(one) })).filter(({ mark }) => mark);
  return rowsOf(pupils, LEVELS, marked, { projects, notes });
}
const programsIn = (...handIns) => rowsFor(handIns)[0].cells[1].work.versions.map(({ program }) => program);

describe('a project in a hand-in', () => {
  const first = draft(['left']);

  it('is the later of two, whichever arrives first and whatever the clocks say', () => {
    const later = { ...draft(['right'], { after: [first] }), at: 1 };
    expect(programsIn(handIn([first]), handIn([later]))).toEqual([['right']]);
    expect(programsIn(handIn([later]), handIn([first]), handIn([first]))).toEqual([['right']]);
  });

  it('has two versions when two devices went different ways, and one when they did not', () => {
    expect(programsIn(handIn([first]), handIn([draft(['jump'])]))).toHaveLength(2);
    expect(programsIn(handIn([first]), handIn([draft(['left'])]))).toHaveLength(1);
  });

  it('stays away once the pupil has deleted it', () =>
    expect(programsIn(handIn([draft(['left'], { after: [first], isDeleted: true })]), handIn([first]))).toEqual([]));

  it("is enough for a whole work file to count, and brings none of the pupil's other projects", () => {
    const { course, ...whole } = { ...workFile('Ada', []), drafts: [first, projectDraft('own:projects', ['jump'])] };
    expect(readHandIn(whole, 'monday').drafts).toEqual([first]);
  });

  it('has no stars, is not run, and is neither unsolved nor stuck', () => {
    const runs = Array.from({ length: 6 }, () => attempt(puzzleOf(DANCE), ['left']));
    const [row] = rowsFor([handIn([first], [...runs, attempt(PATH, ['forward'])])]);
    expect(row).toMatchObject({ solved: 1, solvable: 1, stars: 3, tries: 1, isStuck: false });
    expect(new Marker([puzzleOf(DANCE)]).mark(runs[0])).toBeNull();
  });
});

describe('a project in the CSV', () => {
  function tableWith(feedback, more) {
    const note = { ...noteAfter([], feedback), pupil: 'Ada', level: DANCE.id };
    const csv = csvOf(rowsFor([handIn([draft(['left'], more)])], [note]), LEVELS, 'en');
    return Papa.parse(csv.trim()).data.map((line) => line.slice(-3));
  }

  it("has the teacher's mark and comment in place of stars", () =>
    expect(tableWith({ mark: '8', comment: 'Lovely, "Ada";\nwell done' })).toEqual([
      ['2. Dance: Project', '2. Dance: Mark', '2. Dance: Comment'],
      ['made', '8', 'Lovely, "Ada";\nwell done'],
      ['', '', ''],
    ]));

  it('is only begun until it has been run', () =>
    expect(tableWith({ mark: '', comment: '' }, { isMade: undefined })[1]).toEqual(['begun', '', '']));

  it.each(['8/10', '８／１０', '3-4', '1:2', '=A1', '- two things\n- to try', '+', '@Ada'])(
    'keeps %j as text',
    (text) => expect(tableWith({ mark: text, comment: text })[1]).toEqual(['made', `'${text}`, `'${text}`]),
  );
});
