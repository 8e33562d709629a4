import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readHandIn } from '../../../../src/data/marking/hand-ins.ts';
import { likeliestClass, ownRow, placementsOf, registerOf } from '../../../../src/data/marking/register.ts';
import { attempt, puzzle, workFile } from './work.ts';

const PATH = puzzle('>*');
const handIn = (name, id = name) => readHandIn(workFile(name, [attempt(PATH, ['forward'])], { id }), 'monday');
const listOf = (...names) => names.map((name) => ({ id: name, name }));
const placed = (list, handIns, settled = {}) =>
  placementsOf(list, handIns, new Map(Object.entries(settled))).map(({ pupil }) => pupil);

describe('a hand-in', () => {
  it.each([
    ['fits two pupils', listOf('Sam Lee', 'Sam Park'), [handIn('Sam')]],
    ['is all of one name and part of another', listOf('Sam', 'Sam Park'), [handIn('Sam')]],
    ['looks like two names', listOf('Anna', '\u0410nna'), [handIn('Anna')]],
    ['fits nobody', listOf('Sam Lee'), [handIn('Cy')]],
    ['another sender has too', listOf('Sam Lee'), [handIn('Sam', 'a'), handIn('Sam', 'b')]],
    ['another sender has too, in full', listOf('Sam Lee'), [handIn('Sam Lee', 'a'), handIn('lee sam', 'b')]],
  ])('counts in no row under a name that %s', (_, list, handIns) => {
    const placements = placementsOf(list, handIns);
    expect(placements.map(({ pupil }) => pupil)).toEqual(handIns.map(() => null));
    expect(registerOf(list, placements)).toEqual({ pupils: list, attempts: [], projects: [] });
  });

  it('goes where the teacher says', () => {
    const list = listOf('Sam Lee', 'Sam Park');
    expect(placed(list, [handIn('Sam')], { Sam: 'Sam Park' })).toEqual(['Sam Park']);
    expect(placed(list, [handIn('Sam')], { Sam: ownRow('Sam') })).toEqual([ownRow('Sam')]);
  });

  it('is still asked about when the teacher has placed only the other sender of its name', () =>
    expect(placed(listOf('Sam Lee'), [handIn('Sam', 'a'), handIn('Sam', 'b')], { a: 'Sam Lee' })).toEqual([
      'Sam Lee',
      null,
    ]));

  it('counts under a whole name while one with a part of that name waits', () =>
    expect(placed(listOf('Sam Lee'), [handIn('Sam'), handIn('Sam Lee')])).toEqual([null, 'Sam Lee']));

  it('goes to the name as it is listed, and not to another spelling', () =>
    expect(placed(listOf('Dung Le', 'Dũng Le'), [handIn('dũng le')])).toEqual(['Dũng Le']));

  it('does not pass to a namesake when its pupil leaves the list', () =>
    expect(placed(listOf('Sam Lee'), [handIn('Sam')], { Sam: 'Sam Park' })).toEqual([null]));

  it('counts in one class at most, whatever order the hand-ins come in', () => {
    const classes = [listOf('Sam Lee', 'Ada Ito', 'Bo'), listOf('Sam Park', 'Ada', 'Cy Ek')];
    const names = fc.array(fc.constantFrom('Sam', 'Sam Lee', 'Sam P', 'Ada', 'Ada Ito', 'Bo', 'Cy', 'Di'), {
      maxLength: 6,
    });
    const holds = (typed) => {
      const handIns = typed.map((name, index) => handIn(name, `s${index}`));
      const placements = placementsOf(classes.flat(), handIns);
      const counted = classes.flatMap((list) => registerOf(list, placements).attempts);
      expect(counted).toHaveLength(placements.filter(({ pupil }) => pupil).length);
      expect(new Set(counted.map(({ pupil }) => pupil)).size).toBe(counted.length);
      expect(placed(classes.flat(), [...handIns].reverse()).reverse()).toEqual(placed(classes.flat(), handIns));
    };
    fc.assert(fc.property(names, holds), { seed: 1, numRuns: 60 });
  });
});

it('takes an assignment to be for the class that most of its hand-ins count for', () => {
  const classes = [{ pupils: listOf('Ada') }, { pupils: listOf('Bo', 'Cy') }];
  const classOf = (...names) =>
    likeliestClass(
      classes,
      placementsOf(
        classes.flatMap(({ pupils }) => pupils),
        names.map((name) => handIn(name)),
      ),
    );
  expect([classOf('Ada', 'Bo', 'Cy'), classOf('Ada'), classOf('Di')]).toEqual([classes[1], classes[0], undefined]);
});
