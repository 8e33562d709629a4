import type { Course } from '../../curriculum/course.ts';
import type { Progress } from '../../progress/progress.ts';

/** How a pupil wants the lab to look and sound. Each is kept as the setting of its name. */
export interface Preferences {
  readonly iconsOnly: boolean;
  readonly readAloud: boolean;
  readonly highContrast: boolean;
}

/** What the pupil chose, or else what suits the course and the device. */
export function preferencesOf(progress: Progress | null, course: Course | null): Preferences {
  const isForPreReaders = course?.iconsOnly ?? false;
  return {
    iconsOnly: progress?.setting('iconsOnly') ?? isForPreReaders,
    readAloud: progress?.setting('readAloud') ?? isForPreReaders,
    highContrast: progress?.setting('highContrast') ?? matchMedia('(prefers-contrast: more)').matches,
  };
}
