import type { Route } from '../links/route.ts';
import type { Progress } from '../progress/progress.ts';
import { pitch } from './pitch.ts';

const SEEDS = 1_000_000;

/** The course that a course's practice is kept under, so that it adds nothing to the course's own marks. */
export const practiceCourse = (course: string): string => `${course}/practice`;

/** The way to a fresh practice level, pitched for this pupil. */
export function practiceRoute(course: string, progress: Progress): Route {
  const difficulty = pitch(progress.attemptsIn(practiceCourse(course)), progress.attemptsIn(course));
  const seed = Math.floor(Math.random() * SEEDS);
  return { screen: 'practice', params: { course, difficulty: String(difficulty), seed: String(seed) } };
}
