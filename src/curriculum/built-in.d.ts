/** Made from `curricula/` by build/curricula.ts: an outline of each course, whose levels load one by one. */
declare module 'virtual:curricula' {
  export const courses: readonly import('./course.ts').Course[];
}
