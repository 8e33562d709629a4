import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MOST_UNPACKED, pack, unpack } from '../../../../src/data/links/packing.ts';
import { hashOfRoute, routeOfHash } from '../../../../src/data/links/route.ts';
import { embedSnippet } from '../../../../src/data/links/snippet.ts';

const level = { version: 1, id: 'ice', game: 'turtle', title: 'うすい こおり 🐢', boards: [['>i..*']] };
const wordOf = (bytes) => `1.${bytes.toString('base64url').length}.${bytes.toString('base64url')}z`;

describe('a packed document', () => {
  it('comes back the same through the address bar, where it needs no escapes', async () => {
    const property = fc.asyncProperty(fc.jsonValue(), async (content) => {
      const packed = await pack({ version: 1, content });
      const hash = hashOfRoute({ screen: 'play', params: { level: packed } });
      expect(hash).toBe(`#/play?level=${packed}`);
      expect(JSON.stringify(await unpack(routeOfHash(hash).params.level))).toBe(
        JSON.stringify({ version: 1, content }),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('says that it was cut short, wherever the cut is', async () => {
    const packed = await pack(level);
    for (let length = 0; length < packed.length - 1; length++) {
      await expect(unpack(packed.slice(0, length))).rejects.toThrow('cut short');
    }
  });

  it('survives the line breaks, quoting and punctuation of a mail', async () => {
    const packed = await pack(level);
    expect(await unpack(`${packed.slice(0, 30)}\r\n> ${packed.slice(30)}).`)).toEqual(level);
  });

  it('says that it was changed when a letter is wrong', async () => {
    const packed = await pack(level);
    const changed = packed.slice(0, 40) + (packed[40] === 'A' ? 'B' : 'A') + packed.slice(41);
    await expect(unpack(changed)).rejects.toThrow('was changed');
    await expect(unpack('hello')).rejects.toThrow('was changed');
  });

  it('names a version that it does not know', async () => {
    await expect(unpack(`2${(await pack(level)).slice(1)}`)).rejects.toThrow('version 2');
  });

  it('is refused for its size before its broken end is reached', async () => {
    const broken = deflateSync(Buffer.alloc(10 * MOST_UNPACKED, ' ')).subarray(0, -8);
    await expect(unpack(wordOf(broken))).rejects.toThrow('at most 2 MB');
  });

  it('is not made if it could not be opened', async () => {
    await expect(pack({ ...level, title: 'x'.repeat(MOST_UNPACKED) })).rejects.toThrow('Share it as a file');
  });
});

it('keeps markup in an embedded title as text', () => {
  const title = '</script><!-- <script>';
  const snippet = embedSnippet({ ...level, title }, 'https://example.org/lab/', 'en');
  const json = /json">([^<]*)<\/script>[^<]*<\/turtle-lab>$/.exec(snippet)![1];
  expect(JSON.parse(json).title).toBe(title);
});
