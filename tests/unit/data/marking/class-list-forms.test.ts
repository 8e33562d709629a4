import { describe, expect, it } from 'vitest';
import { decodeList, guessLayout, linesOf, readTable } from '../../../../src/data/marking/class-list.ts';

function namesIn(text, choice = {}) {
  const table = readTable(text);
  return linesOf(table, { ...guessLayout(table), ...choice }).flatMap(({ name, isPupil }) => (isPupil ? name : []));
}
const TWO = ['Lena Brandt', 'Tom de Wit'];
const FOUR = [...TWO, 'Bo Ek', 'Mia Roth'];

describe('those who are not pupils', () => {
  it.each([
    'role,givenName,familyName\nstudent,Lena,Brandt\nteacher,Uta,Voss\nguardian,Jo,Brandt\nstudent,Tom,de Wit',
    'Name,Roles\nUta Voss,"Non-editing teacher, Manager"\nLena Brandt,Student\nTom de Wit,',
    'Name,Role\nUta Voss,Organizer\nLena Brandt,Presenter\nTom de Wit,Attendee',
    'Name,status,enabledUser\nLena Brandt,active,true\nBo Ek,tobedeleted,true\nTom de Wit,,true\nAl Ek,,FALSE',
    '氏名,区分\nLena Brandt,児童\nUta Voss,教員\nTom de Wit,児童',
    'Lena Brandt,student\nUta Voss,teacher\nTom de Wit,student',
    'Name,Teacher,Paid\nLena Brandt,Teacher,false\nTom de Wit,Teacher,true',
  ])('are left out of %j', (text) => expect(namesIn(text)).toEqual(TWO));

  it('are shown with what the list says of them', () => {
    const table = readTable('Name,Role\nUta Voss,Teacher');
    expect(linesOf(table, guessLayout(table))).toEqual([{ name: 'Uta Voss', isPupil: false, standing: 'Teacher' }]);
  });

  it('include the second table of an attendance report', () => {
    const report = `1. Summary\nMeeting title\t5B\n\n2. Participants\nName\tFirst Join\tRole
      Lena Brandt\t9:00\tAttendee\nTom de Wit (Guest)\t9:01\tAttendee\n\n3. In-Meeting Activities
      Name\tJoin Time\tRole\nLena Brandt\t9:00\tAttendee\nLena Brandt\t9:20\tAttendee`;
    expect(namesIn(report)).toEqual(TWO);
  });
});

describe('headings in a language that we do not know', () => {
  it.each([
    'Etunimi;Sukunimi;Sähköposti\nLena;Brandt;a@example.org\nTom;de Wit;b@example.org',
    'Α/Α,Ονοματεπώνυμο\n1,Lena Brandt\n2,Tom de Wit',
    'Luokka 5B\nHọ và tên,Bài 1\nLena Brandt,9\nTom de Wit,8',
    'Oppilas\nLena Brandt\nTom de Wit',
  ])('are no pupil in %j', (text) => expect(namesIn(text)).toEqual(TWO));

  it.each([
    'Lena Brandt,,1\nTom de Wit,b@example.org,2',
    'Lena Brandt,a@example.org,1,absent\nTom de Wit,b@example.org,2,8',
    'Lena\tBrandt\nTom\tde Wit',
  ])('are not seen in %j', (text) => expect(namesIn(text)).toEqual(TWO));
});

describe('several pupils on a line', () => {
  it.each([
    'Lena Brandt <a@example.org>; Tom de Wit <b@example.org>; Bo Ek <c@example.org>; Mia Roth <d@example.org>;',
    'To: "Brandt, Lena" <a@example.org>, Tom de\n Wit <b@example.org>\nCc: Bo Ek<c@example.org>, Mia Roth <d@example.org>',
    'Brandt, Lena <a@example.org>; de Wit, Tom <b@example.org>; Bo Ek; Roth, Mia <d@example.org>',
    'Lena Brandt <a@example.org>\nTom de Wit <b@example.org>\nEk, Bo <c@example.org>\nMia Roth',
    'Lena Brandt, Tom de Wit\nBo Ek, Mia Roth',
    'Lena Brandt,Tom de Wit,\nBo Ek,Mia Roth',
    'Lena Brandt, Tom de Wit, Bo Ek\nMia Roth',
    'Lena Brandt\nTom de Wit, Bo Ek\nMia Roth',
    'Pupils\nLena Brandt, Tom de Wit, Bo Ek, and Mia Roth',
    'Brandt, Lena; de Wit, Tom\nEk, Bo; Roth, Mia',
    'Lena Brandt、Tom de Wit\nBo Ek、Mia Roth',
  ])('are each read from %j', (text) => expect(namesIn(text)).toEqual(FOUR));

  it('may be two, or more than fit in the length of one name', () => {
    expect(namesIn('Lena Brandt <a@example.org>; Tom de Wit <b@example.org>')).toEqual(TWO);
    expect(namesIn('Lena Brandt, Tom de Wit')).toEqual(TWO);
    const many = [...'ABCDEFGHIJ'].map((letter) => `${letter}nna ${letter}berg`);
    expect(namesIn(`Lena Brandt\nTom de Wit\n${many.join(', ')}`)).toEqual([...TWO, ...many]);
  });

  it.each([
    ['Lena Brandt,Miss Voss\nTom de Wit,Miss Voss', TWO],
    ['Lena Brandt,Jo Brandt\nTom de Wit,Els de Wit', TWO],
    ['中村 葵,なかむら あおい\n小林 湊,こばやし みなと', ['中村 葵', '小林 湊']],
    ['Ruiz Soto, Ana Belén\nde Wit, Tom', ['Ana Belén Ruiz Soto', 'Tom de Wit']],
    ['King, Jr., Al\nBrandt, Lena\nEk, Bo', ['Al King, Jr.', 'Lena Brandt', 'Bo Ek']],
  ])('are not seen in %j', (text, names) => expect(namesIn(text)).toEqual(names));

  it('are one pupil if the teacher says so', () =>
    expect(namesIn('Ruiz Soto, Ana Belén', { isNameToCell: false })).toEqual(['Ana Belén Ruiz Soto']));
});

describe("a list's file", () => {
  const utf16 = Buffer.from('\ufeffName\r\nZoë Ek', 'utf16le');

  it.each(['utf-8', 'shift_jis', 'windows-1252'])(
    'in UTF-16, read as %s, is refused with advice that works',
    (label) => {
      expect(() => decodeList(utf16, label)).toThrow(/UTF-16/);
      expect(namesIn(decodeList(utf16, 'utf-16le'))).toEqual(['Zoë Ek']);
    },
  );

  it('that is a workbook is not blamed on its encoding', () =>
    expect(() => decodeList(Buffer.from('PK\u0003\u0004\u00ff', 'latin1'), 'utf-8')).toThrow(/Save it as CSV/));
});
