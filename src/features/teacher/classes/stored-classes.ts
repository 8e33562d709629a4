import * as v from 'valibot';
import { checked } from '../../../core/input/json.ts';
import { alreadyIn, type Enrolled } from '../../../data/marking/enrol.ts';
import type { StoredCollection, TeacherStore } from '../store.ts';

export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly Enrolled[];
}

const ClassDocument = v.object({
  id: v.string(),
  name: v.string(),
  pupils: v.array(
    v.object({ id: v.string(), name: v.string(), reading: v.optional(v.string()), listedAs: v.optional(v.string()) }),
  ),
});

export const CLASSES: StoredCollection<SchoolClass> = {
  name: 'classes',
  read: (item) => checked(ClassDocument, item),
  reconcile(newer, older) {
    const only = (one: SchoolClass, other: SchoolClass): Enrolled[] =>
      one.pupils.filter(({ id }) => !other.pupils.some((pupil) => pupil.id === id));
    const missing = only(older, newer);
    const known = alreadyIn(
      only(newer, older),
      missing.map(({ name }) => name),
    );
    return [{ ...newer, pupils: [...newer.pupils, ...missing.filter((_, index) => !known[index])] }];
  },
};

export const classesByName = (store: TeacherStore): SchoolClass[] =>
  store
    .all(CLASSES)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }) || (a.id < b.id ? -1 : 1));
