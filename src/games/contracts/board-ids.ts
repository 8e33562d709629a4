// The boards of a collection have no ids of their own, and the collection's id changes with every edit of its file.

/** How the id of a course begins if it was made up for a file of levels. */
export const FILE_COURSE = 'file-';
/** How the id of a level begins if it was made from its board, and so names the same puzzle in every file. */
export const BOARD_ID = 'xsb-';

/** Whether work on this level counts in every file that has its board. */
export const isSharedBoard = ({ course, level }: { readonly course: string; readonly level: string }): boolean =>
  course.startsWith(FILE_COURSE) && level.startsWith(BOARD_ID);
