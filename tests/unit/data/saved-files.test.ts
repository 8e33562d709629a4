import { describe, expect, it } from 'vitest';
import { decodeText, textOfFile } from '../../../src/core/input/files/decode.ts';
import { parseJson } from '../../../src/core/input/files/json-text.ts';
import { readLevels } from '../../../src/engine.ts';
import { garden } from '../levels.ts';

const LEVEL = garden('>.*', { title: 'Café // "open"' });
const JSON_TEXT = JSON.stringify(LEVEL, null, 2);
const FENCE = '```';
const SHIFT_JIS = Buffer.from([0x3b, 0x94, 0xa0, 0x0a, ...Buffer.from('#####\n#@$.#\n#####')]);
const OTHER_ENCODINGS = [
  ['UTF-16', Buffer.from(`\ufeff${JSON_TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${JSON_TEXT}`, 'utf16le').swap16()],
  ['UTF-16 with no byte order mark', Buffer.from('["forward"]', 'utf16le')],
  ['Windows-1252', Buffer.from(JSON_TEXT, 'latin1')],
  ['Shift_JIS', SHIFT_JIS],
];

describe('the bytes of a file', () => {
  it('are read as UTF-8, with or without a byte order mark', async () => {
    for (const mark of ['', '\ufeff']) expect(await textOfFile(new Blob([mark, JSON_TEXT]))).toBe(JSON_TEXT);
  });

  it.each(OTHER_ENCODINGS)('in %s are refused, with the way to save them', (_, bytes) =>
    expect(() => decodeText(bytes)).toThrow(/not text in the UTF-8 encoding.*Save As/),
  );

  it.each(OTHER_ENCODINGS)('in %s are refused by readLevels, after its caller took them for UTF-8', (_, bytes) =>
    expect(() => readLevels(bytes.toString())).toThrow(/encoding.*UTF-8/),
  );

  it('may hold a replacement character that an earlier import left there', () =>
    expect(decodeText(Buffer.from('Caf\ufffd'))).toBe('Caf\ufffd'));

  it('are refused if they stop in the middle of a letter', () =>
    expect(() => decodeText(Buffer.from('é').subarray(0, 1))).toThrow(/UTF-8/));

  it('have all their letters in Windows-1252, when that is chosen', () =>
    expect(decodeText(Uint8Array.of(0x8a, 0x92, 0xe9), 'windows-1252')).toBe('Š’é'));

  it.each([
    ['PK\u0003\u0004\u00ff', /Unzip it/],
    ['{\\rtf1\\ansi', /plain text/],
    ['%PDF-1.7\u00e2', /PDF/],
    ['\u0089PNG\r\n', /picture/],
  ])('that begin %j are not blamed on their encoding', (start, cause) =>
    expect(() => decodeText(Buffer.from(start, 'latin1'))).toThrow(cause),
  );
});

describe('JSON as people save it', () => {
  it.each([
    ['under a comment', `// thin-ice.json\n${JSON_TEXT}`],
    ['under a comment, with old Mac line ends', `\ufeff// mine\n${JSON_TEXT}`.replaceAll('\n', '\r')],
    ['with comments inside', `/* Mine */ ${JSON_TEXT.replace('\n', ' // first\n')}`],
    ['with a comma after its last field', JSON_TEXT.replace(/\n}$/, ',\n}')],
    ['with a word in full-width letters', JSON_TEXT.replace('turtle', 'ｔｕｒｔｌｅ')],
    ['in a code fence', `${FENCE}json\r\n${JSON_TEXT}\r\n${FENCE}\r\n`],
    ['in a fence that is never closed', `~~~\n${JSON_TEXT}`],
    ['in a fence among other words', `Here's "it":\n${FENCE}\n${JSON_TEXT}\n${FENCE}\nRun:\n${FENCE}sh\nls\n${FENCE}`],
  ])('is read %s', (_, text) => expect(readLevels(text)).toEqual(readLevels(JSON_TEXT)));

  it('may be a program', () =>
    expect(parseJson(`${FENCE}json\n// Go\n["forward", "left",]\n${FENCE}`)).toEqual(['forward', 'left']));

  it.each([
    ['under a sentence', `My level\n\n${JSON_TEXT}`, /text before the JSON, which begins on line 3/],
    ['in two fences', `${FENCE}\n${JSON_TEXT}\n${FENCE}\n`.repeat(2), /2 blocks of JSON/],
    ['with curly quotes', JSON_TEXT.replace('"id"', '“id”'), /line 3 has the quotation mark “/],
    ['with single quotes', "{'version': 1}", /line 1 has the quotation mark '/],
    ['with spaces that do not break', JSON_TEXT.replace('  ', '\u00a0\u00a0'), /line 2 has .* a special space/],
    ['with its version in quotes', JSON_TEXT.replace('1', '"1"'), /"version": "1" is in quotes/],
    ['with a number in quotes', JSON.stringify({ ...LEVEL, par: '2' }), /"par": "2" is in quotes/],
    ['with a comma missing', `// It's mine\n\n${JSON_TEXT.replace(',', '')}`, /^line 5: This is not valid JSON/],
  ])('is refused for its true cause %s', (_, text, cause) => expect(() => readLevels(text)).toThrow(cause));
});
