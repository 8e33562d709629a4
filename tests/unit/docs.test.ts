import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true }).filter((file) => file.endsWith('.md'));
const pages = ['README.md', ...inDocs.map((file) => join('docs', file))];
const found = (page, pattern) => [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, path]) => path);

it.each(pages)('%s links to files that exist, and names no others', (page) => {
  const links = found(page, /\]\((?!https?:|#)([^)#]+)/g).map((link) => join(dirname(page), link));
  const named = found(page, /`((?:src|blocks|tests|build|bench|scripts)\/[\w./-]*)`/g);
  expect([...links, ...named].filter((path) => !existsSync(path))).toEqual([]);
});

it('lists every page in the README', () => {
  expect(found('README.md', /\]\((docs\/[^)#]+\.md)/g)).toEqual(expect.arrayContaining(pages.slice(1)));
});
