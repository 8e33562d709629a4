import { dequal } from 'dequal';
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Blocks, Box, Dices, Footprints, GraduationCap, Shovel } from 'lucide';
import type { Puzzle } from '../../core/engine/level.ts';
import { homeRoute, type Route } from '../../data/links/route.ts';
import type { MazePlan } from '../../games/turtle/maze/plan.ts';
import type { LevelPlayer } from '../../player/level/level-player.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { icon, iconButton } from '../../ui/kit/icons.ts';
import { base } from '../../ui/styles/base.ts';
import '../../ui/top-bar/top-bar.ts';
import './maze-player.ts';
import type { MazePlayer } from './maze-player.ts';
import './plan-dialog.ts';
import { practiceOn, PRACTICE } from './program-level.ts';
import { mazeRoute, modeIn, MODES, newSeed, planIn, type Mode } from './route.ts';
import { texts } from './texts.ts';

const ICONS = { carve: Shovel, walk: Footprints, drop: Box, program: Blocks };

/** The maze lab. Its maze and its mode are all in the route, so that any of it can be linked to. */
@define('turtle-maze-lab')
class MazeLab extends LabElement {
  @property({ attribute: false }) params: Route['params'] = {};
  @state() private practice: Puzzle | null = null;

  private plan: MazePlan = planIn({});
  private loading: Promise<void> | null = null;
  private readonly newMaze = {
    name: texts('newMaze'),
    go: () => this.lab.go(mazeRoute({ ...this.plan, seed: newSeed() }, this.mode)),
  };

  get ready(): Promise<void> {
    return this.updateComplete
      .then(() => this.loading)
      .then(() => this.updateComplete)
      .then(() => this.player?.ready);
  }

  private get mode(): Mode {
    return modeIn(this.params);
  }

  private get player(): LevelPlayer | MazePlayer | null {
    return this.renderRoot.querySelector<LevelPlayer | MazePlayer>('.player');
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('params')) return;
    try {
      const plan = planIn(this.params);
      if (!dequal(plan, this.plan)) [this.plan, this.loading] = [plan, null];
      // A seed that was drawn here must be in the address, or a reload or Back would draw another.
      if (this.params.seed === undefined) this.lab.replaceRoute(mazeRoute(plan, this.mode));
    } catch (error) {
      this.lab.complain(error);
    }
    if (this.mode === 'program') this.loading ??= this.loadPractice().catch(this.lab.fail);
  }

  protected override updated(changed: PropertyValues): void {
    // So that the arrow keys work straight after a tab is chosen.
    if (changed.get('params') && this.matches(':focus-within')) this.player?.focus();
  }

  private async loadPractice(): Promise<void> {
    await import('../../player/level/blocks-player.ts');
    this.practice = practiceOn(this.plan);
  }

  override render(): TemplateResult {
    const { lab, mode, plan } = this;
    const tab = (to: Mode): TemplateResult =>
      html`<button
        class=${to === mode ? 'sunny' : ''}
        aria-current=${to === mode}
        @click=${() => lab.go(mazeRoute(plan, to))}
      >
        ${icon(ICONS[to])} <span>${this.say(texts(to))}</span>
      </button>`;
    return html`
      <turtle-top-bar .heading=${this.text('mazeLab')} .back=${homeRoute()}>
        ${mode === 'program' ? iconButton(GraduationCap, this.say(texts('lessons')), () => lab.go(homeRoute('mazes')), { classes: 'quiet' }) : nothing}
      </turtle-top-bar>
      <div class="bar">
        <nav aria-label=${this.say(texts('modes'))}>${MODES.map(tab)}</nav>
        <span class="plan">${plan.width} × ${plan.height} · ${this.say(texts('seed'))} ${plan.seed}</span>
        <turtle-maze-plan .plan=${plan} .mode=${mode}></turtle-maze-plan>
        ${iconButton(Dices, this.say(this.newMaze.name), this.newMaze.go)}
      </div>
      ${mode === 'program' ? this.renderPractice() : html`<turtle-maze-player class="player" .plan=${plan} .mode=${mode} .newMaze=${this.newMaze}></turtle-maze-player>`}
    `;
  }

  private renderPractice(): unknown {
    if (!this.practice) return nothing;
    return html`<turtle-blocks-player
      class="player"
      .puzzle=${this.practice}
      .course=${PRACTICE}
      .nextLink=${this.newMaze}
    ></turtle-blocks-player>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      .player {
        flex: 1;
      }
      .bar,
      nav {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .bar {
        padding: 0 clamp(6px, 1.5cqw, 12px) 10px;
      }
      nav {
        flex: 1;
      }
      .plan {
        margin-inline: 6px;
        color: var(--soft-ink);
        font-size: 15px;
      }
      @container lab (max-width: 860px) {
        .plan {
          display: none;
        }
      }
      @container lab (max-width: 760px) {
        .bar,
        nav {
          gap: 4px;
        }
        nav button {
          flex: auto;
          flex-direction: column;
          gap: 0;
          padding: 2px 4px;
          border-radius: 14px;
          font-size: 12px;
          white-space: nowrap;
        }
      }
    `,
  ];
}

export const screen = (params: MazeLab['params']): TemplateResult =>
  html`<turtle-maze-lab class="screen" .params=${params}></turtle-maze-lab>`;
