import { describe, expect, it } from 'vitest';
import { freeName, lookOfName, nameKey, toldApart } from '../../../../src/core/input/names.ts';
import { alreadyIn } from '../../../../src/data/marking/enrol.ts';

describe('two names', () => {
  it.each([
    ['a zero-width joiner', 'A\u200dda', 'Ada'],
    ['a soft hyphen', 'Ma\u00adria', 'Maria'],
    ['direction marks', '\u200eSam\u200f', 'Sam'],
    ['a word joiner and a filler', 'Sam\u2060\u3164', 'Sam'],
    ['a variation selector', '葛\u{e0100}西', '葛西'],
    ['kinds of space', 'Sam\u00a0\u3000Lee\u2800', 'Sam Lee'],
    ['width', 'Ｓａｍ ﾊﾞﾝ', 'Sam バン'],
    ['composed accents', 'Zoe\u0308', 'Zoë'],
    ['a joiner before an accent', 'Zoe\u200d\u0308', 'Zoë'],
    ['composed Hangul', '민준'.normalize('NFD'), '민준'],
    ['a voicing mark typed apart', 'か゛く', 'がく'],
    ['apostrophes', 'OʼNeil D´Arcy', "O'Neil D’Arcy"],
    ['hyphens', 'Min\u2011jun', 'Min-jun'],
    ['a dash for a long vowel', 'ユ－キ', 'ユーキ'],
    ['a Cyrillic letter among Latin', '\u0410nn\u0430', 'Anna'],
    ['a Latin letter among Cyrillic', 'C\u0430ш\u0430', '\u0421\u0430ш\u0430'],
    ['Greek capitals', '\u0391\u039d\u039d\u0391', 'ANNA'],
    ['capitals in any alphabet', 'АННА ΝΊΚΟΣ STRAUẞ', 'Анна Νίκος Strauß'],
    ['a Persian keyboard', 'عل\u06cc', 'عل\u064a'],
    ['katakana for a kanji', '山\u30ed', '山\u53e3'],
    ['radicals from a PDF', '\u2ed1\u2f95川', '長谷川'],
    ['the form of a kanji', '髙橋 𠮷田', '高橋 吉田'],
    ['the style of an emoji', '❤\ufe0f', '❤'],
  ])('are the same when they differ only by %s', (_, one, other) => {
    expect(lookOfName(one)).toBe(lookOfName(other));
    expect(nameKey(one)).toBe(nameKey(other));
    expect(alreadyIn([{ id: 'p', name: one }], [other])[0]?.id).toBe('p');
  });

  it.each([
    ['Marnie', 'Mamie'],
    ['Ian', 'Lan'],
    ['かく', 'がく'],
    ['ユキ', 'ユーキ'],
    ['Анна', 'Anna'],
    ['健一', '健二'],
    ['?', '!'],
  ])('stay two when a reader can tell them apart: %s and %s', (one, other) =>
    expect(nameKey(one)).not.toBe(nameKey(other)),
  );

  it('are told apart by a number that no other name has', () => {
    expect(toldApart(['Sam', 'S\u0430m', 'Sam (2)', 'Bo'])).toEqual(['Sam', 'S\u0430m (3)', 'Sam (2)', 'Bo']);
    expect([freeName('Bo', ['Sam']), freeName('Bo', ['Bo'])]).toEqual(['Bo', 'Bo (2)']);
  });
});
