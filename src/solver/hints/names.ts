import type { Program } from '../../language/program.ts';

type Names = Record<'variables' | 'functions', string[]>;

/** The fields that hold a name that the pupil chose. */
const FIELDS: Readonly<Record<string, keyof Names>> = {
  set: 'variables',
  change: 'variables',
  count: 'variables',
  get: 'variables',
  define: 'functions',
  call: 'functions',
};

/** More would be too many ways to pair them. */
const MOST_RENAMED = 2;

const renamed = (program: Program, rename: (kind: keyof Names, name: string) => string): Program =>
  JSON.parse(JSON.stringify(program), (field, value: unknown) =>
    typeof value === 'string' && Object.hasOwn(FIELDS, field) ? rename(FIELDS[field]!, value) : value,
  ) as Program;

export function namesIn(program: Program): Names {
  const found = { variables: new Set<string>(), functions: new Set<string>() };
  renamed(program, (kind, name) => (found[kind].add(name), name));
  return { variables: [...found.variables], functions: [...found.functions] };
}

/** `winner` as it is, and with the pupil's names for its first variables and functions, paired in every way. */
export function inPupilsNames(winner: Program, pupils: Program): Program[] {
  const [own, theirs] = [namesIn(winner), namesIn(pupils)];
  const slots = (['functions', 'variables'] as const).flatMap((kind) => own[kind].map((name) => ({ kind, name })));
  return slots.slice(0, MOST_RENAMED).reduce(
    (versions, { kind, name }) =>
      versions.flatMap((version) => {
        const now = namesIn(version)[kind][own[kind].indexOf(name)]!;
        // Swapping two names never joins two variables into one.
        const swapped = (other: string): Program =>
          renamed(version, (of, old) => (of !== kind ? old : old === now ? other : old === other ? now : old));
        return [version, ...theirs[kind].filter((other) => other !== now).map(swapped)];
      }),
    [winner],
  );
}
