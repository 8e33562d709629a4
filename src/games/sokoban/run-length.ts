import { refuse } from '../../core/input/input-error.ts';
import { LIMITS } from '../../core/input/limits.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { texts } from './texts.ts';

/**
 * Expands the run-length coding that boards and solutions share: `3#` is `###`, and `2(#-)` is `#-#-`.
 * Each count is checked before it is used, and text that would pass `limit` characters is refused as `tooLong`.
 */
export function expandRuns(coded: string, limit: number, tooLong: Phrase): string {
  const groups: { before: string; times: number }[] = [];
  let text = '';
  let length = 0;
  for (const [, count, symbol] of coded.matchAll(/(?=[^])(\d*)([^]?)/gu)) {
    if (!symbol || (symbol === ')' && (count || !groups.length))) refuse(texts('badRuns'));
    const times = count ? Number(count) : 1;
    if (times === 0 || groups.length > LIMITS.nesting) refuse(texts('badRuns'));
    if (symbol === '(') {
      groups.push({ before: text, times });
      text = '';
      continue;
    }
    const isGroup = symbol === ')';
    const run = isGroup ? groups.pop()! : { before: text, times };
    const unit = isGroup ? text : symbol;
    length += unit.length * (isGroup ? run.times - 1 : run.times);
    if (length > limit || run.times > limit) refuse(tooLong);
    text = run.before + unit.repeat(run.times);
  }
  return groups.length ? refuse(texts('badRuns')) : text;
}
