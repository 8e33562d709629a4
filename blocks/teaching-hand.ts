import type { BlockSvg } from 'blockly/core';
import { draw } from './svg.ts';

const HAND =
  'M15 6a4 4 0 0 1 8 0v13l3-.5a5 5 0 0 1 5 2 5 5 0 0 1 6 2c4-1 7 1 7 5v8c0 8-5 13-13 13h-4c-5 0-8-2-11-6L6 30c-2-4 3-8 6-4l3 3z';

/** A hand that carries a picture of a toolbox block to its place under a hat, over and over. Gives the way to stop it. */
export function teachDragging(from: BlockSvg, hat: BlockSvg): () => void {
  const inside = hat.workspace.getInjectionDiv();
  const lesson = inside.appendChild(document.createElement('div'));
  lesson.className = 'lab-hand';
  lesson.ariaHidden = 'true';

  const { scale } = hat.workspace;
  const picture = draw(draw(lesson, 'svg'), 'g', { transform: `scale(${scale})` });
  const ghost = draw(picture, 'g', { opacity: 0.75 });
  ghost.append(...from.getSvgRoot().cloneNode(true).childNodes);
  for (const part of ghost.querySelectorAll('*')) {
    for (const name of ['id', 'tabindex', 'role', 'data-id']) part.removeAttribute(name);
  }
  const grip = Math.min(from.width, 120) * (from.RTL ? -0.6 : 0.6);
  draw(picture, 'path', { class: 'lab-finger', d: HAND, transform: `translate(${grip - 19} 30)` });

  const origin = inside.getBoundingClientRect();
  const at = (block: BlockSvg, down: number): string => {
    const { e: x, f: y } = block.getSvgRoot().getScreenCTM()!;
    return `translate(${x - origin.left}px, ${y - origin.top + down * scale}px)`;
  };
  const [start, end] = [at(from, 0), at(hat, hat.nextConnection!.getOffsetInBlock().y)];
  lesson.style.transform = end;
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return () => lesson.remove();
  const animation = lesson.animate(
    [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 1, offset: 0.12 },
      { transform: start, opacity: 1, offset: 0.25, easing: 'ease-in-out' },
      { transform: end, opacity: 1, offset: 0.65 },
      { transform: end, opacity: 1, offset: 0.85 },
      { transform: end, opacity: 0 },
    ],
    { duration: 3000, iterations: Infinity },
  );
  return () => {
    // Off the page it would still run, and keep the browser making frames.
    animation.cancel();
    lesson.remove();
  };
}
