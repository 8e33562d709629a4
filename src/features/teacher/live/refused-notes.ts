import { html, type TemplateResult } from 'lit';
import type { ClassPupil } from '../../../data/api/shapes.ts';
import { phraseOf } from '../../../ui/text/error-phrase.ts';
import type { FeedbackOutbox } from './feedback-outbox.ts';
import { texts } from './texts.ts';

/** Notes that the server will not take, as when their pupil has just been merged. The teacher can still copy them. */
export const refusedNotes = (outbox: FeedbackOutbox, pupils: readonly ClassPupil[], lang: string): TemplateResult[] =>
  outbox.unsent
    .filter(({ note }) => outbox.refusals.has(note.id))
    .map(({ pupil, note: { id, mark, comment } }) => {
      const name = pupils.find((one) => one.id === pupil)?.name ?? texts('formerPupil');
      return html`<div class="trouble row" role="alert">
        <p class="grow">
          ${texts('noteRefused', { name, why: phraseOf(outbox.refusals.get(id)) })(lang)}
          <q dir="auto">${[mark, comment].filter(Boolean).join(': ')}</q>
        </p>
        <button @click=${() => outbox.discard(id)}>${texts('discardNote')(lang)}</button>
      </div>`;
    });
