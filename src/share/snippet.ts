/** JSON may spell `<` as an escape, so no text in the document can end the script. */
export const jsonScript = (document: unknown): string =>
  `<script type="application/json">${JSON.stringify(document).replaceAll('<', '\\u003c')}</script>`;

/** HTML that shows a level or a course on any page. */
export const embedSnippet = (document: unknown, scriptUrl: string): string =>
  `<script type="module" src="${new URL(scriptUrl).href}"></script>\n<turtle-lab>${jsonScript(document)}</turtle-lab>`;
