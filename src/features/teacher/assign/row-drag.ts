/** Listens to `pointerdown` on the grips of a list's rows, and drags a row with a mouse, a pen or a finger. */
export class RowDrag {
  private isDragging = false;

  constructor(private readonly onDrop: (from: number, to: number) => void) {}

  handleEvent(down: PointerEvent): void {
    if (this.isDragging || down.button !== 0) return;
    down.preventDefault();
    this.isDragging = true;
    const grip = down.currentTarget as HTMLElement;
    const row = grip.closest('li')!;
    const list = row.parentElement!;
    const rows = [...list.children] as HTMLElement[];
    // Measured from the list's top, so that the page may scroll in mid-drag.
    const depthOf = (y: number): number => y - list.getBoundingClientRect().top;
    const middles = rows.map((one) => depthOf(one.getBoundingClientRect().top) + one.offsetHeight / 2);
    const [from, grabbed] = [rows.indexOf(row), depthOf(down.clientY)];
    let to = from;

    const follow = ({ clientY }: PointerEvent): void => {
      const middle = Math.max(middles[0]!, Math.min(middles.at(-1)!, middles[from]! + depthOf(clientY) - grabbed));
      const distances = middles.map((other) => Math.abs(other - middle));
      to = distances.indexOf(Math.min(...distances));
      rows.forEach((one, index) => {
        const way = index > from && index <= to ? -1 : index < from && index >= to ? 1 : 0;
        one.style.translate = `0 ${one === row ? middle - middles[from]! : way * row.offsetHeight}px`;
      });
      row.scrollIntoView({ block: 'nearest' });
    };

    const over = new AbortController();
    const end = ({ type }: PointerEvent): void => {
      over.abort();
      this.isDragging = false;
      row.classList.remove('lifted');
      for (const one of rows) one.style.translate = '';
      if (type === 'pointerup' && to !== from) this.onDrop(from, to);
    };
    const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: (event: PointerEvent) => void): void =>
      grip.addEventListener(type, (event) => event.pointerId === down.pointerId && hear(event), {
        signal: over.signal,
      });
    listen('pointermove', follow);
    listen('pointerup', end);
    listen('pointercancel', end);
    grip.setPointerCapture(down.pointerId);
    row.classList.add('lifted');
  }
}
