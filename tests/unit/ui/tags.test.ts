import { expect, it } from 'vitest';

const sources = Object.values(import.meta.glob('/src/**/*.ts', { eager: true, query: '?raw', import: 'default' }));
const all = (pattern) => sources.flatMap((source) => [...source.matchAll(pattern)].map(([, name]) => name));
const defined = all(/@define\('([\w-]+)'\)/g);

// `define` lets a second element of one name pass in silence, so that a page may load the script twice.
it('gives each element a tag of its own', () => {
  expect(defined).toContain('turtle-level');
  expect(defined.filter((name, index) => defined.indexOf(name) < index)).toEqual([]);
});
