import { WidgetDiv, type BlockSvg, type Field } from 'blockly/core';

const MARGIN = 8;

export interface PickerOptions {
  /** Its spoken name. */
  readonly label: string;
  /** Draws what is in it. The element with `data-first` gets the focus. */
  fill(dialog: HTMLElement): void;
  /** Called however it closes. Only Escape cancels. */
  onClose?(isCancelled: boolean): void;
}

/**
 * A small dialog beside a field. It lies over the whole page, since a phone's editor has no room for it, and inside
 * Blockly's widget, so that all that closes a field closes it.
 */
export function openPicker(field: Field<string>, { label, fill, onClose }: PickerOptions): void {
  const block = field.getSourceBlock() as BlockSvg;
  const dialog = Object.assign(document.createElement('dialog'), { className: 'lab-picker' });
  let isCancelled = false;
  const dispose = (): void => {
    dialog.close();
    onClose?.(isCancelled);
  };
  WidgetDiv.show(field, block.RTL, dispose, block.workspace);
  dialog.setAttribute('aria-label', label);
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.addEventListener('cancel', () => {
    isCancelled = true;
    closePicker();
  });
  closeOnPressOutside(dialog);
  fill(dialog);
  WidgetDiv.getDiv()!.append(dialog);
  dialog.showModal();
  placeBeside(dialog, field.getSvgRoot()!.getBoundingClientRect());
  dialog.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
}

export const closePicker = (): void => WidgetDiv.hide();

function closeOnPressOutside(dialog: HTMLDialogElement): void {
  let wasPressed = false;
  dialog.addEventListener('pointerdown', ({ clientX, clientY, target }) => {
    wasPressed = true;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) closePicker();
  });
  // The tap that opened the dialog ends in a click on whatever is now under the finger.
  for (const type of ['mousedown', 'click'] as const) {
    const dropStray = (event: MouseEvent): void => {
      if (wasPressed || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    };
    dialog.addEventListener(type, dropStray, { capture: true });
  }
}

/** Under the field, or else over it, or else beside it, and always on the screen. */
function placeBeside(dialog: HTMLElement, field: DOMRect): void {
  const { width, height } = dialog.getBoundingClientRect();
  const within = (at: number, size: number, room: number): number =>
    Math.max(MARGIN, Math.min(at, room - size - MARGIN));
  const top = [field.bottom + 2 * MARGIN, field.top - height - 2 * MARGIN].find(
    (y) => y === within(y, height, innerHeight),
  );
  const left = top === undefined ? field.right + 3 * MARGIN : field.left + field.width / 2 - width / 2;
  dialog.style.left = `${within(left, width, innerWidth)}px`;
  dialog.style.top = `${top ?? within(field.top - height / 2, height, innerHeight)}px`;
}
