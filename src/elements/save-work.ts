import { isObject } from '../input/json.ts';
import { fileNamePart } from '../progress/names.ts';
import type { Pupils } from '../progress/pupils.ts';
import type { Pupil } from '../progress/records.ts';
import { workFileOf, type WorkFile } from '../progress/work-file.ts';
import { download } from './download.ts';
import { homeRoute, type Route } from './route.ts';
import { assignmentDocuments, keepAssignment } from './shell/assignments.ts';

export const workFileName = (pupil: Pupil | null, title = 'turtle-lab-work'): string =>
  `${[pupil?.name ?? '', title].map(fileNamePart).filter(Boolean).join('-') || 'work'}.json`;

/** The work of whoever is playing: all of it, or a hand-in for one course. */
export async function gatherWork({ progress, current }: Pupils, course?: WorkFile['course']): Promise<WorkFile> {
  const assignments = assignmentDocuments(progress).filter(({ id }) => !course || id === course.id);
  return { ...workFileOf(await progress.work(), current, course), assignments };
}

export const saveWork = async (pupils: Pupils): Promise<void> =>
  download(workFileName(pupils.current), JSON.stringify(await gatherWork(pupils)));

/** Merges work from another device, and gives the place to carry on from. This device's copy of an assignment stays. */
export async function receiveWork(pupils: Pupils, file: WorkFile): Promise<Route> {
  await pupils.receive(file);
  const known = assignmentDocuments(pupils.progress).map(({ id }) => id);
  const unknown = file.assignments?.filter((document) => isObject(document) && !known.includes(document.id)) ?? [];
  for (const document of unknown) await keepAssignment(pupils.progress, document);
  return homeRoute(file.course?.id);
}
