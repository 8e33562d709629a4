import url from '@fontsource/nunito/files/nunito-latin-700-normal.woff2?url';

const FAMILY = 'Turtle Nunito';

/** Loads the lab's font. A shadow root cannot declare one, so it joins the document's, under a name of our own. */
export async function loadFont(): Promise<void> {
  const known = [...document.fonts].find(({ family }) => family.includes(FAMILY));
  const face = known ?? new FontFace(FAMILY, `url("${url}")`, { weight: '700', display: 'swap' });
  document.fonts.add(face);
  // Where a page's policy forbids it, the system's rounded font serves.
  await face.load().catch(() => undefined);
}
