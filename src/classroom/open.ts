import type { OpenClassroom } from '../elements/classroom.ts';
import './class-bar.ts';
import { ClassLink } from './class-link.ts';
import { call, listen } from './client.ts';
import './eyes-up.ts';
import './signed-out.ts';

export const openClassroom: OpenClassroom = async (pupils) => {
  const link = new ClassLink(pupils, { call, listen });
  await link.start();
  return link;
};
