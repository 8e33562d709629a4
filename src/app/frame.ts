// The script of frame.html: the tag in an iframe, for sites that strip scripts. Its address stands for the attributes.
import { unpack } from '../data/links/packing.ts';
import './tag/turtle-lab.ts';
import type { LabTag } from './tag/turtle-lab.ts';

const MESSAGE_VERSION = 1;
const ATTRIBUTES = ['src', 'level', 'lang', 'theme'];

async function show(): Promise<void> {
  // An editor that is given an address as text may leave its ampersands escaped.
  const params = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`.replace(/&amp;/g, '&'));
  const lab = document.createElement('turtle-lab') as LabTag;
  for (const name of ATTRIBUTES) if (params.get(name)) lab.setAttribute(name, params.get(name)!);
  lab.readonly = params.has('readonly') && !/^(false|0)$/i.test(params.get('readonly')!);
  // As an id it only parts one frame's work from another's. As a key it could name the work of the site itself.
  lab.id = params.get('storage-key') ?? '';
  lab.style.cssText = 'position:fixed;inset:0;height:100%;min-height:0';

  const packed = params.get('data');
  if (packed !== null) {
    try {
      const textContent = JSON.stringify(await unpack(packed));
      lab.append(Object.assign(document.createElement('script'), { type: 'application/json', textContent }));
    } catch (error) {
      lab.prepare = () => Promise.reject(error);
    }
  }

  lab.addEventListener('turtle-result', ({ type, detail }) =>
    parent.postMessage({ version: MESSAGE_VERSION, type, detail }, '*'),
  );
  document.documentElement.lang = lab.lang || navigator.language;
  document.querySelector('main')!.append(lab);
}

addEventListener('hashchange', () => location.reload());
void show();
