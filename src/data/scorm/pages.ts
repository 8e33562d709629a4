// The text files of a package. An author's words go in only through `escaped`, or as JSON.
import { digest } from 'ohash/crypto';
import { jsonScript } from '../links/snippet.ts';

export const LAUNCH_PAGE = 'index.html';
export const LAUNCH_STYLES = 'page.css';

/** SCORM 1.2's limit. */
const LONGEST_TITLE = 200;

/** XML has no way to write a control character or half a surrogate pair, so they become spaces. */
const escaped = (text: string): string =>
  Array.from(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '))
    .slice(0, LONGEST_TITLE)
    .join('')
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** It has no `adlcp:masteryscore`, by which an LMS would fail a pupil who only paused. */
export const manifest = (
  id: string,
  title: string,
  files: readonly string[],
): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="turtle-lab-${digest(id).slice(0, 16)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="item" identifierref="lab" isvisible="true">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lab" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${files.map((file) => `      <file href="${escaped(file)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

export const launchPage = (course: unknown, title: string, script: string): string => `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="stylesheet" href="${LAUNCH_STYLES}">
<script type="module" src="${escaped(script)}"></script>
</head>
<body>
<main><p role="alert"></p></main>
${jsonScript(course)}
</body>
</html>
`;

export const launchStyles = `html, body, main { height: 100%; margin: 0; }
main { display: flex; flex-direction: column; }
turtle-lab { flex: 1; height: auto; }
p { margin: 0; background: #fff0ec; color: #17343b; font: 15px/1.3 system-ui, sans-serif; }
p:not(:empty) { padding: 6px 12px; }
`;
