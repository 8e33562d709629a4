import type { OpenClassroom } from '../elements/classroom.ts';
import './class-bar.ts';
import { ClassLink } from './class-link.ts';
import './eyes-up.ts';

export const openClassroom: OpenClassroom = async (pupils) => {
  const link = new ClassLink(pupils);
  await link.start();
  return link;
};
