// Puts tags on the test page, and looks inside them.
import '../../src/turtle-lab.ts';

export const level = (row, more = {}) => ({
  version: 1,
  id: 'test',
  game: 'turtle',
  boards: [row.split(' ')],
  ...more,
});
export const courseOf = (levels) => ({
  version: 1,
  id: 'course',
  title: 'Course',
  lessons: [{ id: 'lesson', levels }],
});

let tags = 0;

/** A tag with work of its own, unless `attributes` give it a `storage-key`. `heard` gathers its events. */
export function addTag(content, attributes = {}) {
  const tag = document.createElement('turtle-lab');
  const all = { 'storage-key': `${Date.now()} ${tags++}`, lang: 'en', ...attributes };
  for (const [name, value] of Object.entries(all)) tag.setAttribute(name, value);
  if (content) {
    const textContent = typeof content === 'string' ? content : JSON.stringify(content);
    tag.append(Object.assign(document.createElement('script'), { type: 'application/json', textContent }));
  }
  tag.heard = [];
  for (const name of ['turtle-result', 'turtle-change', 'turtle-error']) {
    tag.addEventListener(name, ({ detail }) => tag.heard.push({ name, ...detail }));
  }
  return document.body.appendChild(tag);
}

export async function readyTag(content, attributes) {
  const tag = addTag(content, attributes);
  await tag.ready;
  return tag;
}

export const removeTags = () => document.querySelectorAll('turtle-lab').forEach((tag) => tag.remove());

/** Every match, through open shadow roots. */
export const deepAll = (element, selector) =>
  [...(element.shadowRoot?.children ?? []), ...element.children].flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...deepAll(child, selector),
  ]);

export const textOf = (tag, selector) => deepAll(tag, selector)[0]?.textContent.replace(/\s+/g, ' ').trim() ?? '';

export const button = (tag, name) =>
  deepAll(tag, 'button').find((found) => (found.ariaLabel ?? found.textContent.trim()) === name);

/** Waits for a state. The test's own timeout ends a wait that is in vain. */
export async function until(holds) {
  while (!(await holds())) await new Promise((later) => setTimeout(later, 20));
}

export const failureOf = (promise) =>
  promise.then(
    () => null,
    (error) => error,
  );
