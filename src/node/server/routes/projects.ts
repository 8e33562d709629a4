import type { Handlers } from '../call.ts';
import { holdInClass } from '../database/locks.ts';
import { keepNote } from '../work/feedback.ts';

export const projects = {
  async 'POST /api/pupils/:pupil/feedback'({ db, bus, classId, params: { pupil }, body }) {
    await db.transaction().execute(async (db) => {
      await holdInClass(db, classId, pupil);
      await keepNote(db, pupil, body);
    });
    await bus.tell(`pupil ${pupil}`);
    await bus.tell(`seats ${classId}`, { pupil, isOfProjects: true });
  },
} satisfies Partial<Handlers>;
