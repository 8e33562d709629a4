import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { CircleCheck, Copy, Pencil, Plus, Trash2, Undo2 } from 'lucide';
import type { Game } from '../../core/engine/game.ts';
import { LEVEL_VERSION, type Level } from '../../core/engine/level.ts';
import { localized } from '../../core/text/localized.ts';
import { levelsOf } from '../../data/curriculum/course.ts';
import { forgetLevel, keepLevel, myLevels, type StoredLevel } from '../../data/library/my-levels.ts';
import { editorRoute } from '../../data/links/editor-routes.ts';
import { homeRoute } from '../../data/links/route.ts';
import { loadBoardPrograms } from '../../games/registry/board-programs.ts';
import { GAME_IDS } from '../../games/registry/ids.ts';
import { loadGame } from '../../games/registry/load-parts.ts';
import { loadPalette } from '../../games/registry/palettes.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { editCopy } from '../../ui/kit/edit-level.ts';
import { fileButton } from '../../ui/kit/file-button.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import '../../ui/top-bar/top-bar.ts';
import { cardStyles } from './card-styles.ts';
import type { LevelGroup } from './copy-picker.ts';
import './draft-picture.ts';
import { texts } from './texts.ts';

interface Blank {
  readonly game: Game;
  readonly level: Level;
  /** What its button shows. */
  readonly sample: Level;
}

async function blanksOf(id: string): Promise<Blank[]> {
  const [palette, programs] = await Promise.all([loadPalette(id), loadBoardPrograms(id)]);
  const board = (palette ?? programs)?.blank;
  if (!board) return [];
  const game = await loadGame(id);
  const level = { version: LEVEL_VERSION, id: `my-${id}`, game: id, boards: [board] };
  const sample = { ...level, boards: [programs?.sample ?? board] };
  return [{ game, sample, level: game.clock === 'ticks' ? { ...level, byHand: true } : level }];
}

/** Where an author arrives: the ways to begin a level, and the levels that they have made. */
@define('turtle-level-list')
class LevelList extends LabElement {
  @property({ attribute: false }) onFile!: (file: File) => void;
  @property({ attribute: false }) onPick!: (groups: readonly LevelGroup[]) => void;

  @state() private blanks: readonly Blank[] = [];
  /** Deleting asks no question, since it can be taken back. */
  @state() private deleted: readonly StoredLevel[] = [];

  protected override firstUpdated(): void {
    Promise.all(GAME_IDS.map(blanksOf)).then(
      (found) => (this.blanks = found.flat()),
      (error: unknown) => this.lab.fail(error),
    );
  }

  private delete(kept: StoredLevel): void {
    this.deleted = [...this.deleted, kept];
    forgetLevel(this.lab.progress, kept.level.id);
  }

  private bringBack({ level, isReady }: StoredLevel): void {
    this.deleted = this.deleted.slice(0, -1);
    keepLevel(this.lab.progress, level, isReady);
  }

  private titleOf({ title }: Level): string {
    return this.say(localized(title ?? this.say(texts('untitled'))));
  }

  override render(): TemplateResult {
    const { lab } = this;
    const mine = myLevels(lab.progress);
    const deleted = this.deleted.at(-1);
    const courses = (): LevelGroup[] =>
      lab.courses.map((course) => ({ title: course.title ?? course.id, levels: levelsOf(course) }));
    return html`
      <turtle-top-bar .heading=${this.text('makeLevel')} .back=${homeRoute()}></turtle-top-bar>
      <div class="page" ?hidden=${!this.blanks.length}>
        <h3>${this.say(texts('startNew'))}</h3>
        <ul class="cards">
          ${this.blanks.map(
            ({ game, level, sample }) =>
              html`<li>
                <button class="level" @click=${() => editCopy(lab, level)}>
                  <turtle-draft-picture .level=${sample}></turtle-draft-picture>
                  <span class="childs-words">${icon(Plus)} ${this.say(game.title)}</span>
                </button>
              </li>`,
          )}
          <li class="ways">
            <button @click=${() => this.onPick(courses())}>${icon(Copy)} ${this.say(texts('copyLevel'))}</button>
            ${fileButton(this.text('openFile'), this.onFile)}
            <small class="childs-words">${this.say(texts('whichFiles'))}</small>
          </li>
        </ul>
        <h3>${this.say(texts('myLevels'))}</h3>
        ${
          deleted
            ? html`<p class="card deleted" role="status">
                ${this.say(texts('deleted', { title: this.titleOf(deleted.level) }))}
                <button @click=${() => this.bringBack(deleted)}>${icon(Undo2)} ${this.text('undo')}</button>
              </p>`
            : nothing
        }
        <ul class="cards mine">
          ${repeat(
            mine,
            ({ level }) => level.id,
            (kept) => this.renderKept(kept),
          )}
        </ul>
        <small>${this.say(texts(mine.length ? 'keptHere' : 'noneYet'))}</small>
      </div>
    `;
  }

  private renderKept(kept: StoredLevel): TemplateResult {
    const { isReady, level } = kept;
    const title = this.titleOf(level);
    return html`<li>
      <button class="level" @click=${() => this.lab.go(editorRoute(level.id))}>
        <turtle-draft-picture .level=${level}></turtle-draft-picture> ${title}
        <small>${icon(isReady ? CircleCheck : Pencil)} ${this.say(texts(isReady ? 'ready' : 'draft'))}</small>
      </button>
      <div class="more">
        ${iconButton(Copy, this.say(texts('duplicate', { title })), () => editCopy(this.lab, level), { classes: 'quiet' })}
        ${iconButton(Trash2, this.say(texts('delete', { title })), () => this.delete(kept), { classes: 'quiet' })}
      </div>
    </li>`;
  }

  static override styles = [
    base,
    cardStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .page {
        --card-width: clamp(140px, 17cqw, 200px);
        display: grid;
        align-content: start;
        gap: 12px;
        padding: 8px max(12px, 50cqw - 560px) 24px;
        overflow: auto;
      }
      h3 {
        font-size: 20px;
      }
      .level span,
      .level small,
      .deleted {
        display: flex;
        align-items: center;
        gap: 4px;
      }
      small {
        color: var(--soft-ink);
        font-size: 14px;
      }
      .ways {
        grid-column: 1 / -1;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 8px;
        text-align: center;
      }
      .mine .level {
        padding-bottom: 0;
      }
      .level small {
        align-self: start;
        height: 44px;
        margin-top: auto;
      }
      .level small .icon {
        width: 16px;
      }
      .more {
        position: absolute;
        inset-block-end: 2px;
        inset-inline-end: 0;
        display: flex;
      }
      .deleted {
        justify-content: space-between;
        padding: 6px 12px;
        overflow-wrap: anywhere;
      }
      @container lab (max-width: 1100px) {
        .ways > * {
          flex-grow: 1;
        }
      }
      @container lab (max-width: 560px) {
        .level small .icon {
          display: none;
        }
      }
    `,
  ];
}
