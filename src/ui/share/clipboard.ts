/**
 * Copies `text`, which the caller has selected, and says whether that worked. Plain http has no clipboard API, and a
 * frame may be denied it. The older command copies the selection.
 */
export async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}
