/** HTML that shows a level or a course on any page. JSON may spell `<` as an escape, so no text can end the script. */
export function embedSnippet(document: unknown, scriptUrl: string): string {
  const json = JSON.stringify(document).replaceAll('<', '\\u003c');
  return [
    `<script type="module" src="${new URL(scriptUrl).href}"></script>`,
    `<turtle-lab><script type="application/json">${json}</script></turtle-lab>`,
  ].join('\n');
}
