// What the oldest browsers in build/browsers.json have, by MDN's compatibility data.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { safari, chrome, firefox } = require('../browsers.json');
const FLOOR = { safari, safari_ios: safari, chrome, firefox };

export const data = require('@mdn/browser-compat-data');

/** The feature of this name directly under `parent`, if there is one. */
export const child = (parent, name) =>
  parent && name !== '__compat' && Object.hasOwn(parent, name) ? parent[name] : undefined;

/** The browsers of the floor that lack a feature. `spellings` are its vendor prefixes that the code also writes. */
export function lacking(feature, spellings = []) {
  const has = (browser, version) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName }) =>
          !flags &&
          !otherName &&
          (!prefix || spellings.includes(prefix)) &&
          isBy(added, version) &&
          !isBy(removed, version),
      );
  const missing = feature?.__compat ? Object.entries(FLOOR).filter(([browser, version]) => !has(browser, version)) : [];
  return missing.map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

const { compare } = new Intl.Collator('en', { numeric: true });
const isBy = (release, version) => /^≤?\d/.test(release) && compare(release.replace('≤', ''), version) <= 0;

export const messages = {
  tooNew: '{{name}} is missing from {{browsers}}. Do without it, or raise the floor in build/browsers.json.',
};
export const tooNew = (name, browsers) => ({ messageId: 'tooNew', data: { name, browsers: browsers.join(', ') } });
