import { html, nothing } from 'lit';
import { ArchiveRestore, Trash2, X } from 'lucide';
import { eraseProject, restoreProject } from '../../data/projects/changes.ts';
import { deletedProjectsIn, titleOfProject, type ProjectDraft } from '../../data/projects/project.ts';
import type { Lab } from '../../ui/context/lab.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import type { UndoBar } from '../../ui/kit/undo-bar.ts';
import '../../ui/projects/project-picture.ts';
import { texts } from './texts.ts';

/** Deleted projects wait here until the pupil says otherwise. No clock empties it. */
export function bin({ lang, progress }: Lab, undoBar: UndoBar): unknown {
  const deleted = deletedProjectsIn(progress.allDrafts);
  if (!deleted.length) return nothing;

  function row(draft: ProjectDraft): unknown {
    const title = titleOfProject(draft.project);
    const erase = (): void => undoBar.offer(texts('erased', { title }), eraseProject(progress, draft));
    return html`<li>
      <turtle-project-picture .project=${draft.project}></turtle-project-picture>
      <bdi>${title(lang)}</bdi>
      <button @click=${() => restoreProject(progress, draft)}>${icon(ArchiveRestore)} ${texts('putBack')(lang)}</button>
      ${iconButton(X, texts('erase', { title })(lang), erase, { classes: 'quiet' })}
    </li>`;
  }

  return html`<details class="card bin">
    <summary>${icon(Trash2)} ${texts('bin', { count: deleted.length })(lang)}</summary>
    <ul>
      ${deleted.map(row)}
    </ul>
  </details>`;
}
