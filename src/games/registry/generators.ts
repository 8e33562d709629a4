import type { PracticeGenerator } from '../contracts/practice-generator.ts';

const GENERATORS = import.meta.glob<PracticeGenerator>('../*/practice.ts', { eager: true, import: 'practice' });

export const generatorOf = (game: string): PracticeGenerator | undefined => GENERATORS[`../${game}/practice.ts`];
