import type { Progress } from '../progress/progress.ts';
import { writeWorkFile } from '../progress/work-file.ts';
import { download } from './download.ts';

export const saveWork = async (progress: Progress): Promise<void> =>
  download('turtle-lab-work.json', writeWorkFile(await progress.work()));
