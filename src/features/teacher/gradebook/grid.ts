import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Images, Lightbulb, TriangleAlert } from 'lucide';
import type { Puzzle } from '../../../core/engine/level.ts';
import { joined, type Phrase } from '../../../core/text/catalogue.ts';
import { titleOf } from '../../../core/text/localized.ts';
import { isProjectLevel } from '../../../data/marking/class-projects.ts';
import type { MarkCell, ListedPupil, MarkRow } from '../../../data/marking/sheet.ts';
import { LabElement } from '../../../ui/context/lab.ts';
import { define } from '../../../ui/kit/define.ts';
import { icon } from '../../../ui/kit/icons.ts';
import '../../../ui/kit/thumbnail.ts';
import { pupilPicture } from '../../../ui/pupils/pictures.ts';
import { base } from '../../../ui/styles/base.ts';
import { gridStyles } from './grid-styles.ts';
import { projectCell } from './project-cell.ts';
import { starLetters } from './star-letters.ts';
import { texts } from './texts.ts';

/** A whole class fits. A whole school is drawn a page at a time. */
const PAGE = 50;
/** About a screenful. Laying out a whole class in one frame would hold the page still for too long. */
const ROWS_A_FRAME = 12;
const MOVES: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The table of marks. It is one stop for the Tab key, and the arrow keys move inside it. */
@define('turtle-marks-grid')
class MarksGrid extends LabElement {
  @property({ attribute: false }) absent!: Phrase;
  @property({ attribute: false }) rows: readonly MarkRow[] = [];
  @property({ attribute: false }) puzzles: readonly Puzzle[] = [];
  @property({ attribute: false }) noteOn?: (pupil: ListedPupil) => unknown;
  @property({ attribute: false }) onCell!: (pupil: string, column: number) => void;
  @property({ attribute: false }) onLevel!: (column: number) => void;
  @state() private shown = PAGE;
  @state() private drawn = ROWS_A_FRAME;

  protected override updated(): void {
    const { rows, shown, drawn } = this;
    if (drawn < Math.min(rows.length, shown)) requestAnimationFrame(() => (this.drawn = drawn + ROWS_A_FRAME));
  }

  private onKey(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const from = (event.target as Element).closest<HTMLTableCellElement>('td, th');
    if (!move || !from) return;
    event.preventDefault();
    const { rows } = event.currentTarget as HTMLTableElement;
    const [down, across] = [move[0], getComputedStyle(this).direction === 'rtl' ? -move[1] : move[1]];
    let [row, column] = [(from.parentElement as HTMLTableRowElement).rowIndex, from.cellIndex];
    for (let cell; (cell = rows[(row += down)]?.cells[(column += across)]);) {
      const button = cell.querySelector('button');
      if (button) return button.focus();
    }
  }

  override render(): TemplateResult {
    const { rows, puzzles, shown, drawn } = this;
    return html`<div class="card">
        <table aria-label=${this.say(texts('marks'))} @keydown=${this.onKey}>
          <thead>
            <tr>
              <th scope="col" class="name">${this.say(texts('pupil'))}</th>
              ${puzzles.map((puzzle, column) => this.renderLevel(puzzle, column))}
              <th scope="col" class="total">${this.say(texts('stars'))}</th>
            </tr>
          </thead>
          <tbody>
            ${rows.slice(0, Math.min(shown, drawn)).map((row) => this.renderRow(row))}
          </tbody>
        </table>
      </div>
      ${rows.length > shown ? html`<button class="more" @click=${() => (this.shown += PAGE)}>${this.say(texts('showMore', { count: rows.length - shown }))}</button>` : nothing}`;
  }

  private renderLevel(puzzle: Puzzle, column: number): TemplateResult {
    const title = `${column + 1}. ${this.say(titleOf(puzzle.level))}`;
    const cells = this.rows.map((row) => row.cells[column]!);
    const isProject = isProjectLevel(puzzle.level);
    const count = cells.filter(({ stars, work }) => stars || work?.versions.length).length;
    return html`<th scope="col">
      <button title=${title} tabindex=${column ? -1 : 0} @click=${() => this.onLevel(column)}>
        ${isProject ? icon(Images, 'pictures') : html`<turtle-thumbnail .source=${puzzle}></turtle-thumbnail>`}
        <span class="title">${title}</span>
        <small>${this.say(texts(isProject ? 'pictureCount' : 'solvedBy', { count }))}</small>
      </button>
    </th>`;
  }

  private renderRow({ pupil, cells, hasHandedIn, isStuck, stars, solvable }: MarkRow): TemplateResult {
    return html`<tr>
      <th scope="row" class="name">
        <div>
          ${pupil.picture ? pupilPicture(pupil.picture) : html`<span class="picture"></span>`}
          <span>
            <bdi>${pupil.name}</bdi>
            ${isStuck ? html`<small class="stuck">${icon(TriangleAlert)} ${this.say(texts('stuck'))}</small>` : nothing}
            ${this.noteOn?.(pupil)}
          </span>
        </div>
      </th>
      ${
        hasHandedIn
          ? html`${cells.map((cell, column) => this.renderCell(pupil, cell, column))}
              <td class="total">${solvable ? html`${stars}<small>/${3 * solvable}</small>` : '–'}</td>`
          : html`<td class="absent" colspan=${cells.length + 1}>
              <span>${this.say(this.absent)}</span>
            </td>`
      }
    </tr>`;
  }

  private renderCell(
    { id, name }: ListedPupil,
    { stars, tries, hints, isStuck, isEdited, work }: MarkCell,
    column: number,
  ): TemplateResult {
    if (work) return projectCell(name, this.puzzles[column]!.level, work, this.lab.lang, () => this.onCell(id, column));
    if (!tries) return html`<td class="untried">–</td>`;
    const standing = stars ? texts('starCount', { stars }) : texts(isStuck ? 'stuck' : 'notSolved');
    const label = texts('cell', { name, level: titleOf(this.puzzles[column]!.level), standing, tries, hints });
    const said = this.say(isEdited ? joined([label, texts('anotherEdition')]) : label);
    return html`<td>
      <button
        class=${stars ? 'won' : isStuck ? 'stuck' : 'open'}
        tabindex="-1"
        aria-label=${said}
        title=${said}
        @click=${() => this.onCell(id, column)}
      >
        <b>${isStuck ? html`${icon(TriangleAlert)} ${this.say(texts('stuck'))}` : starLetters(stars)}</b>
        <small>×${tries}${hints ? html`${icon(Lightbulb)}${hints}` : nothing}${isEdited ? ' ≠' : nothing}</small>
      </button>
    </td>`;
  }

  static override styles = [base, gridStyles];
}
