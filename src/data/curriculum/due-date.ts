import type { Phrase } from '../../core/text/catalogue.ts';

/** A due date is a day of the calendar, such as `2027-01-15`, and the same day in every time zone. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

/** A host page's `lang` may be malformed, and `Intl` throws on that. */
export const dayInWords =
  (day: string): Phrase =>
  (lang) =>
    new Date(day).toLocaleDateString(/^[a-z]{2,3}(-[a-z]{2}\b)?/i.exec(lang)?.[0], {
      weekday: 'short',
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    });
