import { ContextProvider } from '@lit/context';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Presentation } from 'lucide';
import type { ClassPupil } from '../../api/shapes.ts';
import type { Course, LevelEntry } from '../../curriculum/course.ts';
import { define } from '../../elements/define.ts';
import { icon } from '../../elements/icons.ts';
import { labContext } from '../../elements/lab.ts';
import type { Level, Puzzle } from '../../engine/level.ts';
import { loadPuzzle } from '../../games/load.ts';
import { byOrderMade } from '../../progress/attempts.ts';
import type { Draft } from '../../progress/records.ts';
import { titleOf } from '../../text/localized.ts';
import '../gradebook/replay.ts';
import { Loading } from '../../elements/loading.ts';
import { modal } from '../../elements/modal.ts';
import { ClassView } from './class-view.ts';
import { liveStyles } from './live-element.ts';
import { LiveMarks } from './marks.ts';

export interface Visit {
  readonly pupil: ClassPupil;
  readonly course: Course;
  readonly entry: LevelEntry;
}

interface Found {
  readonly puzzle: Puzzle;
  readonly blocks: Draft['blocks'];
  /** The level as the pupil met it. The replay uses one only where the server has vouched for it. */
  readonly editions: readonly Level[];
}

/** A look over a pupil's shoulder: their runs of one level, and their blocks as they stand. It fires `close`. */
@define('turtle-pupil-window')
class PupilWindow extends ClassView {
  @property({ attribute: false }) visit!: Visit;
  @state() private chosen?: 'runs' | 'blocksNow';
  @state() private isOnBoard = false;

  private readonly marks = new LiveMarks(this, this.fail);
  private readonly found = new Loading<Found>(this, this.fail);
  private readonly provider = new ContextProvider(this, { context: labContext });

  protected override willUpdate(changed: PropertyValues): void {
    const { fail, lab, visit } = this;
    if (changed.has('lab'))
      this.provider.setValue({ ...lab, readonly: true, fail, complain: fail, tell: () => undefined });
    if (!changed.has('visit')) return;
    this.marks.follow(this.feed, { ...this.params, course: visit.course.id, pupil: visit.pupil.id });
    this.found.start(() => this.find());
  }

  private async find(): Promise<Found> {
    const { pupil, course, entry } = this.visit;
    const [puzzle, { drafts, puzzles }] = await Promise.all([
      entry.load().then(loadPuzzle),
      this.ask('GET /api/pupils/:pupil/work', {
        params: { pupil: pupil.id },
        query: { course: course.id, level: entry.id },
      }),
      import('../../elements/level/level-screen.ts'),
    ]);
    return { puzzle, blocks: drafts[0]?.blocks, editions: puzzles.map(({ level }) => level) };
  }

  private choose(view: 'runs' | 'blocksNow'): void {
    this.chosen = view;
    if (view === 'blocksNow') this.found.start(() => this.find());
  }

  override render(): TemplateResult {
    const { isOnBoard, visit } = this;
    const title = this.say(titleOf(visit.entry));
    const runs = this.marks.attempts?.filter(({ level }) => level === visit.entry.id).sort(byOrderMade);
    if (runs) this.chosen ??= runs.length ? 'runs' : 'blocksNow';
    const tools = html`<button
      class="board-button"
      aria-pressed=${isOnBoard}
      @click=${() => (this.isOnBoard = !isOnBoard)}
    >
      ${icon(Presentation)} <span>${this.word('showOnBoard')}</span>
    </button>`;
    const views = (['runs', 'blocksNow'] as const).map(
      (view) =>
        html`<button aria-pressed=${view === this.chosen} @click=${() => this.choose(view)}>
          ${this.word(view)}
        </button>`,
    );
    const found = this.found.value;
    const body = html`<div class="body">
      ${this.renderProblem()}
      ${
        !found || !runs
          ? nothing
          : this.chosen === 'runs'
            ? html`<turtle-replay
                class="bench"
                .puzzle=${found.puzzle}
                .attempts=${runs}
                .earlier=${found.editions}
                .isBare=${isOnBoard}
              ></turtle-replay>`
            : keyed(found, this.renderBlocks(found))
      }
    </div>`;
    const heading = isOnBoard ? title : `${visit.pupil.name} · ${title}`;
    const onClose = (): unknown => this.dispatchEvent(new Event('close'));
    return html`<div class="window ${isOnBoard ? 'board' : ''}">
      ${modal(
        {
          heading,
          lang: this.lab.lang,
          onClose,
          tools: html`<div class="views" ?hidden=${isOnBoard}>${views}</div>
            ${tools}`,
        },
        body,
      )}
    </div>`;
  }

  private renderBlocks({ puzzle, blocks }: Found): TemplateResult {
    return blocks
      ? html`<turtle-workbench class="bench" .puzzle=${puzzle} .course=${null} .draft=${blocks}></turtle-workbench>`
      : html`<p class="none">${this.word('noBlocks')}</p>`;
  }

  static override styles = [
    liveStyles,
    css`
      :host,
      .window {
        display: contents;
      }
      .body {
        display: flex;
        flex-direction: column;
      }
      .bench {
        flex: 1;
        min-height: 0;
      }
      .none {
        margin: auto;
      }
      .views {
        display: flex;
        gap: 6px;
      }
      @container lab (max-width: 720px) {
        .bar {
          flex-wrap: wrap;
        }
        .views {
          flex: 1 0 100%;
          order: 1;
        }
        .views button {
          flex: 1;
        }
        .board-button {
          padding: 0;
        }
        .board-button span {
          position: absolute;
          clip-path: inset(50%);
        }
      }
    `,
  ];
}
