import { svgUrl } from '../../stage/picture.ts';

/** Pixels along the longer side: sharp on a sheet of A4, and well within what an old tablet's canvas can hold. */
const PNG_SIDE = 2000;

/** The picture at the size of a PNG. Firefox draws no SVG on a canvas unless it states its size. */
function sized(svg: string): { svg: string; width: number; height: number } {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('svg')!;
  const box = root.viewBox.baseVal;
  const scale = PNG_SIDE / Math.max(box.width, box.height);
  const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}

export async function pngOf(picture: string): Promise<Blob> {
  const { svg, width, height } = sized(picture);
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no PNG.')))),
  );
}
