// From files and pasted text to hand-ins. The page and the command both read them here.
import { parseJson } from '../../core/input/files/json-text.ts';
import { checkPlainText } from '../../core/input/files/plain-text.ts';
import { InputError, placedAt, refuse } from '../../core/input/input-error.ts';
import { isObject } from '../../core/input/json.ts';
import type { Phrase } from '../../core/text/catalogue.ts';
import { unpack } from '../links/packing.ts';
import { readWorkFile, WORK_FORMAT, type WorkFile } from '../progress/work-file.ts';
import { handInOf, type HandIn } from './hand-ins.ts';
import { texts } from './texts.ts';

export interface Arrival {
  readonly name: Phrase | string;
  /** A work file, or any text with hand-in links in it. It may refuse. */
  text(): Promise<string> | string;
}

/** A hand-in for another course than the one that is being marked. */
export interface Stray {
  readonly course: NonNullable<WorkFile['course']>;
  readonly handIn: HandIn;
  /** That course as the sender had it, if they sent it along. */
  readonly document: unknown;
}

export interface Intake {
  readonly handIns: HandIn[];
  readonly strays: Stray[];
  /** Each names its file or link, and says why. */
  readonly setAside: InputError[];
}

/** A mail filter may have wrapped the link in one of its own. */
const BEFORE_WORK = /work(?:=|%3D)/i;
const NEXT_LINK = /https?:/;

interface Options {
  /** Whether hand-ins for other courses are given as `strays`. Otherwise they are set aside. */
  readonly takesStrays?: boolean;
  onProgress?(done: number): void;
}

/** Reads all that it can. One that is bad stops no other. */
export async function takeIn(
  arrivals: readonly Arrival[],
  course: string,
  { takesStrays, onProgress }: Options = {},
): Promise<Intake> {
  const intake: Intake = { handIns: [], strays: [], setAside: [] };
  const putAside = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    intake.setAside.push(error);
  };

  function take(document: unknown): void {
    const file = readWorkFile(document);
    const own = file.course;
    if (!takesStrays || !own || own.id === course) return void intake.handIns.push(handInOf(file, course));
    const carried = file.assignments?.find((one) => isObject(one) && one.id === own.id);
    intake.strays.push({ course: own, handIn: handInOf(file, own.id), document: carried });
  }

  async function read({ name, text }: Arrival): Promise<void> {
    const content = (await text()).trim();
    checkPlainText(content);
    if (!content || content.startsWith('{') || content.includes(`"${WORK_FORMAT}"`)) return take(parseJson(content));
    const [, ...links] = content.split(BEFORE_WORK);
    if (!links.length) refuse(texts('noHandIn'));
    for (const [index, link] of links.entries()) {
      await unpack(link.split(NEXT_LINK)[0]!)
        .then(take)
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
