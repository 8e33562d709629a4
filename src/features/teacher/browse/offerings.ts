import { joined, type Phrase } from '../../../core/text/catalogue.ts';
import { type LocalizedText } from '../../../core/text/localized.ts';
import type { Course, Lesson } from '../../../data/curriculum/course.ts';
import { loadPlan, type LessonPlan } from '../../../data/curriculum/plans.ts';
import { texts } from '../texts.ts';

/** A built-in lesson, as a teacher chooses among them. */
export interface Offering {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly plan?: LessonPlan;
}

/** What the fields of the search hold. An empty one lets everything through. */
export type Filter = Readonly<Partial<Record<'age' | 'idea' | 'minutes' | 'course' | 'words', string>>>;

export async function loadOfferings(): Promise<Offering[]> {
  const { courses } = await import('virtual:curricula');
  return Promise.all(
    courses.flatMap((course) =>
      course.lessons.map(async (lesson) => ({ course, lesson, plan: await loadPlan(course.id, lesson.id) })),
    ),
  );
}

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
const inAnyLanguage = (text: LocalizedText = ''): string[] => (typeof text === 'string' ? [text] : Object.values(text));

export function fits(
  { course, lesson, plan }: Offering,
  { age, idea, minutes, course: id, words = '' }: Filter,
): boolean {
  const [youngest, oldest] = course.ages ?? [0, Infinity];
  const said = [course.title, lesson.title, plan?.aim, ...lesson.levels.map(({ title }) => title)];
  const text = plain(said.flatMap(inAnyLanguage).join('\n')).replaceAll(' ', '');
  return (
    (!age || (youngest <= Number(age) && Number(age) <= oldest)) &&
    (!idea || Boolean(plan?.ideas.some((one) => one === idea))) &&
    (!minutes || (plan?.minutes ?? Infinity) <= Number(minutes)) &&
    (!id || course.id === id) &&
    plain(words)
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

/** Whom a lesson is for, how long it takes and what it is about. */
export function factsOf({ course: { ages }, plan }: Offering): Phrase {
  const facts = [
    ages && texts('ages', { from: ages[0], to: ages[1] }),
    plan && texts('minutes', { minutes: plan.minutes }),
    ...(plan?.ideas.map((idea) => texts(`idea-${idea}`)) ?? []),
  ];
  return joined(
    facts.filter((fact) => fact !== undefined),
    ' · ',
  );
}
