import type { Art } from '../../stage/art.ts';
import { garden, hedges, lakes } from './art/garden.ts';
import { props, turtle } from './art/turtle.ts';

export const art: Readonly<Record<string, Art>> = { ...garden, ...hedges, ...lakes, ...turtle, ...props };
