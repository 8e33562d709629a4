import { texts } from './texts.ts';

/** JSON may spell `<` as an escape, so no text in the document can end the script. */
export const jsonScript = (document: unknown): string =>
  `<script type="application/json">${JSON.stringify(document).replaceAll('<', '\\u003c')}</script>`;

export const scriptTag = (site: string): string =>
  `<script type="module" src="${new URL('turtle-lab.js', site).href}"></script>`;

/** HTML that shows a level or a course on any page. The tag shows its text only for as long as the script has not run. */
export const embedSnippet = (document: unknown, site: string, lang: string): string =>
  `${scriptTag(site)}\n<turtle-lab>${jsonScript(document)}\n${texts('notLoaded', { host: new URL(site).host })(lang)}</turtle-lab>`;

/** HTML for a site that strips scripts. The parameters ride in the fragment, which no server sees. */
export const frameSnippet = (params: Record<string, string>, site: string): string =>
  `<iframe src="${new URL('frame.html', site).href}#${new URLSearchParams(params)}"
  title="Turtle Lab" width="100%" height="640" frameborder="0" loading="lazy" allow="fullscreen"></iframe>`;
