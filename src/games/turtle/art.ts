import { garden, hedges } from './art/garden.ts';
import { props, turtle } from './art/turtle.ts';

export const art = { ...garden, ...hedges, ...turtle, ...props };

export type ArtName = keyof typeof art;
