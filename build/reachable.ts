import type { Rolldown } from 'vite';
import { requireMatches } from './patterns.ts';

export function entryNamed(bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk {
  const entries = Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .filter(({ isEntry }) => isEntry);
  requireMatches(
    [name],
    entries.map((entry) => entry.name),
    'entry',
  );
  return entries.find((entry) => entry.name === name)!;
}

/** The files that an entry can come to need, but for those that it loads on demand and that hold a module `leftOut`. */
export function reachableFrom(
  entry: Rolldown.OutputChunk,
  bundle: Rolldown.OutputBundle,
  leftOut: readonly RegExp[],
): string[] {
  const modulesIn = (file: Rolldown.OutputBundle[string]): string[] =>
    file.type === 'chunk' ? file.moduleIds.map((id) => id.replace(process.cwd(), '')) : [];
  requireMatches(leftOut, Object.values(bundle).flatMap(modulesIn), 'module');
  const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
  const isLeftOut = (file: string): boolean =>
    modulesIn(chunkAt(file)).some((id) => leftOut.some((pattern) => pattern.test(id)));
  const needed = new Set([entry.fileName]);
  const assets = new Set<string>();
  for (const file of needed) {
    const { imports, dynamicImports, viteMetadata } = chunkAt(file);
    if (isLeftOut(file)) throw new Error(`A pupil's page needs ${file}, which holds code for teachers.`);
    for (const other of [...imports, ...dynamicImports.filter((one) => !isLeftOut(one))]) needed.add(other);
    for (const asset of [...viteMetadata!.importedAssets, ...viteMetadata!.importedCss]) assets.add(asset);
  }
  return [...needed, ...assets].sort();
}
