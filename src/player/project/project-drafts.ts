import type { ReactiveControllerHost } from 'lit';
import type { Draft, DraftContents, Project } from '../../data/progress/records.ts';
import { DraftController } from '../level/draft-controller.ts';

/** Keeps the project in step with its blocks: the two are always saved together. */
export class ProjectDrafts extends DraftController<'blocks'> {
  constructor(
    host: ReactiveControllerHost,
    private readonly projectNow: () => Project,
  ) {
    super(host, 'blocks');
  }

  get project(): Project | undefined {
    return this.shown?.project;
  }

  override save(blocks: DraftContents['blocks'], changes?: Partial<Project>): void {
    this.saveParts({ blocks, project: { ...this.projectNow(), ...changes } });
  }

  protected override partsOf(draft: Draft | undefined): DraftContents {
    return { blocks: draft?.blocks, project: draft?.project };
  }

  /** A copy that came by link has a program, but no blocks until it is changed. */
  protected override textOf(draft: Draft | undefined): string {
    return JSON.stringify(draft?.blocks ?? draft?.project?.program ?? '');
  }
}
