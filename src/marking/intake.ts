// From files and pasted text to hand-ins. The page and the command both read them here.
import { InputError, placedAt, refuse } from '../input/input-error.ts';
import { parseJson } from '../input/json.ts';
import { WORK_FORMAT } from '../progress/work-file.ts';
import { readHandIn, type HandIn } from './hand-ins.ts';
import { unpack } from '../share/packing.ts';
import type { Phrase } from '../text/catalogue.ts';
import { texts } from './texts.ts';

export interface Arrival {
  readonly name: Phrase | string;
  /** A work file, or any text with hand-in links in it. It may refuse. */
  text(): Promise<string> | string;
}

export interface Intake {
  readonly handIns: HandIn[];
  /** Each names its file or link, and says why. */
  readonly setAside: InputError[];
}

/** A mail filter may have wrapped the link in one of its own. */
const BEFORE_WORK = /work(?:=|%3D)/i;
const NEXT_LINK = /https?:/;

/** Reads all that it can. One that is bad stops no other. */
export async function takeIn(
  arrivals: readonly Arrival[],
  course: string,
  onProgress?: (done: number) => void,
): Promise<Intake> {
  const intake: Intake = { handIns: [], setAside: [] };
  const putAside = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    intake.setAside.push(error);
  };

  async function read({ name, text }: Arrival): Promise<void> {
    const content = (await text()).trim();
    if (!content || content.startsWith('{') || content.includes(`"${WORK_FORMAT}"`))
      return void intake.handIns.push(readHandIn(parseJson(content), course));
    const [, ...links] = content.split(BEFORE_WORK);
    if (!links.length) refuse(texts(content.startsWith('PK\u0003') ? 'zipped' : 'noHandIn'));
    for (const [index, link] of links.entries()) {
      await unpack(link.split(NEXT_LINK)[0]!)
        .then((document) => intake.handIns.push(readHandIn(document, course)))
        .catch(placedAt(texts('linkNumber', { name, number: index + 1 })))
        .catch(putAside);
    }
  }

  for (const [index, arrival] of arrivals.entries()) {
    await read(arrival).catch(placedAt(arrival.name)).catch(putAside);
    onProgress?.(index + 1);
  }
  return intake;
}
