import { afterAll, beforeAll } from 'vitest';
import { classOf, firstTeacher, signIn } from './school.ts';
import { freshStore, serve } from './server.ts';

/** One server for a file of tests, with its first teacher. `lesson()` makes a class with two pupils signed in. */
export function runningSchool(...options) {
  const school = {
    async lesson() {
      const room = await classOf(school.teacher);
      const [ada, ben] = await Promise.all(room.pupils.map((card) => signIn(school.url, room, card)));
      return { teacher: school.teacher, room, ada, ben };
    },
  };
  beforeAll(async () => {
    school.store = await freshStore();
    school.server = await serve(school.store, ...options);
    school.url = school.server.url;
    school.teacher = await firstTeacher(school.server);
  });
  afterAll(async () => {
    await school.server?.stop();
    school.store?.remove();
  });
  return school;
}
