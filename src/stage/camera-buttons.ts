import { createElement, LocateFixed, Maximize, Minus, Plus, type IconNode } from 'lucide';
import type { Camera } from './camera.ts';
import { texts } from './texts.ts';

const ZOOM_STEP = 1.6;
/** In CSS pixels. A stage lower than this has room for the switch alone. */
const ROOM_FOR_ALL = 170;

// The stage lives in other elements' shadow roots, under a policy that may forbid style sheets of its own.
const BAR = { position: 'absolute', top: '6px', right: '6px', gap: '4px' };
const BUTTON = {
  width: '44px',
  height: '44px',
  padding: '0',
  placeItems: 'center',
  border: '2px solid #17343b',
  borderRadius: '14px',
  background: '#ffffffe6',
  color: '#17343b',
  cursor: 'pointer',
};

/** Whole or close, in, and out. They are there only while the board is large. */
export class CameraButtons {
  readonly element = document.createElement('div');
  private camera: Camera | null = null;
  private shown = '';
  private readonly switch = this.button((camera) => camera.switchTo(camera.mode === 'follow' ? 'whole' : 'follow'));
  private readonly zoomIn = this.button((camera) => camera.zoomBy(ZOOM_STEP));
  private readonly zoomOut = this.button((camera) => camera.zoomBy(1 / ZOOM_STEP));

  constructor(private readonly onChange: () => void) {
    Object.assign(this.element.style, BAR, { display: 'none' });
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
    const button = this.element.appendChild(document.createElement('button'));
    button.type = 'button';
    Object.assign(button.style, BUTTON);
    button.addEventListener('click', () => {
      press(this.camera!);
      this.onChange();
    });
    return button;
  }
}

function dress(button: HTMLButtonElement, icon: IconNode, name: string, visible: boolean): void {
  button.title = name;
  button.setAttribute('aria-label', name);
  button.style.display = visible ? 'grid' : 'none';
  button.replaceChildren(createElement(icon, { 'aria-hidden': 'true', 'stroke-width': 2.5 }));
}
