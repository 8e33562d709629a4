import { FIGURE_ART } from './figures.ts';
import { TOWN_ART } from './town.ts';

export const ART = { ...TOWN_ART, ...FIGURE_ART };
