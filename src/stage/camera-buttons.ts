import { LocateFixed, Maximize, Minus, Plus } from 'lucide';
import { addButton, createBar, dress } from './buttons.ts';
import type { Camera } from './camera.ts';
import { texts } from './texts.ts';

const ZOOM_STEP = 1.6;
/** In CSS pixels. A stage lower than this has room for the switch alone. */
const ROOM_FOR_ALL = 170;

/** Whole or close, in, and out. They are there only while the board is large. */
export class CameraButtons {
  readonly element = createBar();
  private camera: Camera | null = null;
  private shown = '';
  private readonly switch = this.button((camera) => camera.switchTo(camera.mode === 'follow' ? 'whole' : 'follow'));
  private readonly zoomIn = this.button((camera) => camera.zoomBy(ZOOM_STEP));
  private readonly zoomOut = this.button((camera) => camera.zoomBy(1 / ZOOM_STEP));

  constructor(private readonly onChange: () => void) {
    for (const button of [this.zoomIn, this.zoomOut]) button.toggleAttribute('data-repeats');
  }

  update(camera: Camera | null, lang: string): void {
    this.camera = camera;
    const roomy = !!camera && camera.screen.height / camera.screen.density >= ROOM_FOR_ALL;
    // They go where the board leaves room: above a wide one, and beside a tall one.
    const inRow = !!camera && camera.bounds.width / camera.bounds.height > camera.screen.width / camera.screen.height;
    const state = [camera?.isLarge, camera?.mode, roomy, inRow, lang].join();
    if (state === this.shown) return;
    this.shown = state;
    this.element.style.display = camera?.isLarge ? 'flex' : 'none';
    this.element.style.flexDirection = inRow ? 'row-reverse' : 'column';
    const following = camera?.mode === 'follow';
    dress(this.switch, following ? Maximize : LocateFixed, texts(following ? 'whole' : 'follow')(lang), true);
    dress(this.zoomIn, Plus, texts('zoomIn')(lang), roomy);
    dress(this.zoomOut, Minus, texts('zoomOut')(lang), roomy);
  }

  private button(press: (camera: Camera) => void): HTMLButtonElement {
    return addButton(this.element, () => {
      press(this.camera!);
      this.onChange();
    });
  }
}
