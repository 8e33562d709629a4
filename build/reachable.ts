import type { Rolldown } from 'vite';

export const entryNamed = (bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk | undefined =>
  Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .find((chunk) => chunk.isEntry && chunk.name === name);

/** The files that an entry can come to need, but for those that it loads on demand and that hold a module `leftOut`. */
export function reachableFrom(entry: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle, leftOut: RegExp): string[] {
  const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
  const isLeftOut = (file: string): boolean =>
    chunkAt(file).moduleIds.some((id) => leftOut.test(id.replace(process.cwd(), '')));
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
