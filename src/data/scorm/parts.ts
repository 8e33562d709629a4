import type { Course, Lesson, LevelEntry } from '../curriculum/course.ts';

/** A lesson as a course of its own, which waits for nothing. */
export const lessonAlone = (course: Course, lesson: Lesson): Course => ({
  ...course,
  id: `${course.id}.${lesson.id}`,
  title: lesson.title ?? course.title,
  summary: undefined,
  practice: undefined,
  lessons: [{ ...lesson, after: undefined }],
});

export const levelAlone = (course: Course, level: LevelEntry): Course =>
  lessonAlone(course, { id: level.id, title: level.title ?? level.id, levels: [level] });
