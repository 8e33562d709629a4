import { createElement, type IconNode } from 'lucide';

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

/** A hidden bar for buttons, in the top right corner of the stage. */
export function createBar(): HTMLElement {
  const bar = document.createElement('div');
  Object.assign(bar.style, BAR, { display: 'none' });
  return bar;
}

export function addButton(bar: HTMLElement, press: () => void): HTMLButtonElement {
  const button = bar.appendChild(document.createElement('button'));
  button.type = 'button';
  Object.assign(button.style, BUTTON);
  button.addEventListener('click', press);
  return button;
}

export function dress(button: HTMLButtonElement, icon: IconNode, name: string, visible: boolean): void {
  button.title = name;
  button.setAttribute('aria-label', name);
  button.style.display = visible ? 'grid' : 'none';
  button.replaceChildren(createElement(icon, { 'aria-hidden': 'true', 'stroke-width': 2.5 }));
}
