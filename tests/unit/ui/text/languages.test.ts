import { expect, it } from 'vitest';
import { LANGUAGES, spokenAs } from '../../../../src/ui/text/languages.ts';

it('offers each language that has a file of messages', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['en', 'ja']));
});

it('speaks a regional language as its own, and an unknown one as English', () => {
  expect(['ja-JP', 'tlh'].map(spokenAs)).toEqual(['ja', 'en']);
});
