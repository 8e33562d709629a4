// A receipt names one record that the class server has. It tells nothing of what is in the record.
import { digest } from 'ohash/crypto';
import { draftId } from '../progress/drafts.ts';
import { keyOf, type Draft } from '../progress/records.ts';

/** An attempt's receipt is its id, and a puzzle's is its hash. */
export const draftReceipt = (draft: Draft): string => digest(keyOf(draft) + draftId(draft)).slice(0, 24);

export const disownedReceipt = (attempt: string): string => `not ${attempt}`;
