/** The part of SCORM 1.2's API that we use. Its truth values are the strings `true` and `false`. */
export interface Lms {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

interface Frame {
  readonly API?: Lms;
  readonly parent: Frame;
  readonly opener?: Frame | null;
}

/** Looks in a window and its parents, and then in whichever opened one of those, and its parents. */
export function findLms(start: Frame): Lms | undefined {
  const own = lineOf(start);
  const openers = own.flatMap(({ opener }) => (opener ? lineOf(opener) : []));
  return [...own, ...openers].map(apiOf).find(Boolean);
}

/** A closed window has no parent. */
const lineOf = (frame: Frame): Frame[] =>
  frame.parent && frame.parent !== frame ? [frame, ...lineOf(frame.parent)] : [frame];

function apiOf(frame: Frame): Lms | undefined {
  try {
    // An element with the id `API` is a property of its window too.
    return frame.API?.LMSInitialize ? frame.API : undefined;
  } catch {
    // A window of another origin shows us only its parent and its opener.
    return undefined;
  }
}
