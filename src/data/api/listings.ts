import type { Enrolled } from '../marking/enrol.ts';
import type { ClassPupil } from './shapes.ts';

/** What an imported list is set against. A pupil answers for their own row and for those of any merged into them. */
export const listingsOf = (pupils: readonly ClassPupil[]): Enrolled[] =>
  pupils.flatMap(({ id, name, listedAs }) =>
    listedAs.map((listed, index) => ({ id, name: index ? listed : name, listedAs: listed })),
  );
