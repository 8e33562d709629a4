import * as v from 'valibot';
import { checked, checkVersion, isObject, wholeNumber } from '../input/json.ts';
import { RECORD_VERSION, type Work } from './records.ts';

const FORMAT = 'turtle-lab-work';
const FILE_VERSION = 1;

const version = wholeNumber(1, RECORD_VERSION);
const dated = { version, course: v.string(), level: v.string(), at: v.number() };
const shown = v.object({ outcome: v.string(), stars: wholeNumber(0, 3), score: v.optional(v.number()) });

/** Answers, blocks and levels are checked by whoever runs or opens them. */
const WorkFile = v.object({
  attempts: v.array(
    v.looseObject({
      ...dated,
      id: v.string(),
      puzzle: v.string(),
      rules: v.number(),
      answer: v.unknown(),
      hints: v.number(),
      shown,
    }),
  ),
  drafts: v.array(v.looseObject({ ...dated, presses: v.optional(v.string()) })),
  puzzles: v.array(v.object({ version, hash: v.string(), level: v.unknown() })),
});

export const writeWorkFile = (work: Work): string => JSON.stringify({ format: FORMAT, version: FILE_VERSION, ...work });

export const isWorkFile = (document: unknown): document is Record<string, unknown> =>
  isObject(document) && document.format === FORMAT;

export function readWorkFile(document: Record<string, unknown>): Work {
  checkVersion(document, FILE_VERSION);
  return checked(WorkFile, document) as Work;
}
