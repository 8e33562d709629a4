import { utils } from 'blockly/core';

export const draw = (parent: Element, name: string, attributes: Record<string, string | number> = {}): SVGElement =>
  utils.dom.createSvgElement<SVGElement>(name, attributes, parent);

/** A group with its origin at a point. */
export const drawAt = (parent: Element, className: string, x: number, y: number): SVGElement =>
  draw(parent, 'g', { class: className, transform: `translate(${x} ${y})` });
