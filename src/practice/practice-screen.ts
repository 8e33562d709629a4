import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Dices } from 'lucide';
import type { Course } from '../curriculum/course.ts';
import { define } from '../elements/define.ts';
import { iconButton } from '../elements/icons.ts';
import { LabElement } from '../elements/lab.ts';
import '../elements/level/workbench.ts';
import type { Workbench } from '../elements/level/workbench.ts';
import { mascot } from '../elements/mascot.ts';
import { homeRoute, type Route } from '../elements/route.ts';
import '../elements/shell/top-bar.ts';
import { base } from '../elements/styles/base.ts';
import { texts as labTexts } from '../elements/texts.ts';
import type { Puzzle } from '../engine/level.ts';
import { loadPuzzle } from '../games/load.ts';
import { refuse } from '../input/input-error.ts';
import { draftsFor, generatorOf } from './generator.ts';
import { HARDEST } from './pitch.ts';
import { practiceCourse, practiceRoute } from './route.ts';
import { texts } from './texts.ts';

/** Endless practice after a course. The route names the level, so a reload or a link gives the same one. */
@define('turtle-practice')
class PracticeScreen extends LabElement {
  @property({ attribute: false }) params: Route['params'] = {};
  @state() private puzzle: Puzzle | null = null;

  private making: Promise<void> = Promise.resolve();
  private cancel = new AbortController();
  private made = '';

  get ready(): Promise<void> {
    return this.updateComplete
      .then(() => this.making)
      .then(() => this.updateComplete)
      .then(() => this.renderRoot.querySelector<Workbench>('turtle-workbench')?.ready);
  }

  private get course(): Course | undefined {
    return this.lab.courses.find(({ id }) => id === this.params.course);
  }

  protected override willUpdate(): void {
    const wanted = JSON.stringify([this.params, this.lab.lang]);
    if (wanted === this.made) return;
    this.made = wanted;
    this.cancel.abort();
    const { signal } = (this.cancel = new AbortController());
    this.puzzle = null;
    this.making = this.make(signal).catch((error: unknown) => void (signal.aborted || this.lab.fail(error)));
  }

  private async make(signal: AbortSignal): Promise<void> {
    const { game = '', idea = '' } = this.course?.practice ?? {};
    const { difficulty = '', seed = '' } = this.params;
    const order = { idea, difficulty: Number(difficulty), seed: Number(seed) };
    const isPitched = /^\d$/.test(difficulty) && order.difficulty >= 1 && order.difficulty <= HARDEST;
    if (!generatorOf(game)?.ideas.includes(idea) || !isPitched || !/^\d{1,10}$/.test(seed)) refuse(texts('noPractice'));
    const { lang } = this.lab;
    // The worker learns the game from a level.
    const [level] = draftsFor(game, order, lang);
    const { askSolver } = await import('../solver-worker/client.ts');
    const proved = level && (await askSolver({ job: 'practice', level, input: order, lang, bounds: {} }, { signal }));
    const puzzle = await loadPuzzle(proved ?? refuse(texts('noLevel')));
    if (!signal.aborted) this.puzzle = puzzle;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.puzzle) return;
    this.cancel.abort();
    this.made = '';
  }

  override render(): unknown {
    const { course, lab, puzzle } = this;
    if (!course) return nothing;
    const go = (): void => lab.go(practiceRoute(course.id, lab.progress));
    const heading = texts('difficulty', { difficulty: this.params.difficulty ?? '', most: HARDEST });
    return html`<turtle-top-bar .heading=${this.say(heading)} .back=${homeRoute(course.id)}>
        ${iconButton(Dices, this.say(texts('another')), go, { classes: 'quiet' })}
      </turtle-top-bar>
      ${
        puzzle
          ? html`<turtle-workbench
              .puzzle=${puzzle}
              .course=${practiceCourse(course.id)}
              .onward=${{ name: labTexts('next'), go }}
            ></turtle-workbench>`
          : html`<p role="status">${mascot()} ${this.say(texts('making'))}</p>`
      }`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      turtle-workbench {
        flex: 1;
      }
      p {
        display: flex;
        align-items: center;
        gap: 12px;
        margin: auto;
      }
    `,
  ];
}

export const screen = (params: PracticeScreen['params']): TemplateResult =>
  html`<turtle-practice class="screen" .params=${params}></turtle-practice>`;
