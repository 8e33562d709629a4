import type { Plugin, Rolldown } from 'vite';
import { PUPIL_FILES, type PupilFiles } from '../src/scorm/pupil-files.ts';

/** What only the built-in lab can open: the teachers' area, the editor, and the courses, which a package has inside it. */
const LEFT_OUT = /\/src\/(teacher|level-editor|marking)\/|virtual:curricula($|\/lesson-)/;

/** Lists the files that the entry `name` can come to need, for SCORM packages to be made from. */
export function pupilFiles(name: string): Plugin {
  return {
    name: 'pupil-files',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find((chunk) => chunk.isEntry && chunk.name === name);
      if (!entry) return;
      const chunkAt = (file: string): Rolldown.OutputChunk => bundle[file] as Rolldown.OutputChunk;
      const isLeftOut = (file: string): boolean =>
        chunkAt(file).moduleIds.some((id) => LEFT_OUT.test(id.replace(process.cwd(), '')));
      const needed = new Set([entry.fileName]);
      const assets = new Set<string>();
      for (const file of needed) {
        const { imports, dynamicImports, viteMetadata } = chunkAt(file);
        if (isLeftOut(file)) this.error(`A pupil's page needs ${file}, which holds code for teachers.`);
        for (const other of [...imports, ...dynamicImports.filter((one) => !isLeftOut(one))]) needed.add(other);
        for (const asset of [...viteMetadata!.importedAssets, ...viteMetadata!.importedCss]) assets.add(asset);
      }
      const list: PupilFiles = { version: 1, launch: entry.fileName, files: [...needed, ...assets].sort() };
      this.emitFile({ type: 'asset', fileName: PUPIL_FILES, source: JSON.stringify(list) });
    },
  };
}
