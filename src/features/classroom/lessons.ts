import type { PupilSession } from '../../data/api/shapes.ts';
import type { Course } from '../../data/curriculum/course.ts';
import { readWholeCourse } from '../../data/library/assignments.ts';

/** Open ones first, and of those the latest. One that this release cannot read is left out. */
export async function coursesOf(assignments: PupilSession['assignments']): Promise<Course[]> {
  const reading = assignments.map(({ document, isOpen }) =>
    readWholeCourse(document).then(
      (course) => [{ ...course, assignment: true, isFromClass: true, isClosed: !isOpen }],
      () => [],
    ),
  );
  const courses = (await Promise.all(reading)).flat().reverse();
  return courses.sort((a, b) => Number(a.isClosed) - Number(b.isClosed));
}
