/** What browsers report for a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;

/**
 * While Japanese is being typed, Enter chooses a word and Escape drops it. This keeps those presses from also sending a
 * form, or closing a field or a dialog, anywhere inside `root`.
 */
export function leaveKeysToInputMethod(root: HTMLElement): void {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Safari ends the composition first, and so tells of it by the key's code alone.
    if (!event.isComposing && event.keyCode !== TAKEN_BY_INPUT_METHOD) return;
    event.stopPropagation();
    if (!event.isComposing) event.preventDefault();
  }
  root.addEventListener('keydown', onKey, { capture: true });
}
