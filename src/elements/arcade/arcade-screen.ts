import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import type { Game } from '../../engine/game.ts';
import { readLevel, type Puzzle } from '../../engine/level.ts';
import { GAME_IDS } from '../../games/catalog.ts';
import { loadGame } from '../../games/load-game.ts';
import { loadControls, type Controls, type FreePlay } from '../../play/controls.ts';
import { attemptOf } from '../../progress/records.ts';
import { define } from '../define.ts';
import { icon } from '../icons.ts';
import { LabElement } from '../lab.ts';
import '../level/hand-bench.ts';
import type { HandBench } from '../level/hand-bench.ts';
import '../level/rules-card.ts';
import { homeRoute, type Route } from '../route.ts';
import '../shell/top-bar.ts';
import { base } from '../styles/base.ts';
import { texts } from '../texts.ts';
import '../thumbnail.ts';

/** The course that best scores are kept under. */
const COURSE = 'free-play';
const PICTURE_SEED = 1;

interface Cabinet {
  readonly game: Game;
  readonly controls: Controls;
  readonly mode: FreePlay;
  readonly sample: Puzzle;
}

const puzzleFor = (game: Game, mode: FreePlay, seed: number): Puzzle => ({
  game,
  level: readLevel(mode.level(seed), game),
});

async function cabinetsOf(id: string): Promise<Cabinet[]> {
  const [game, controls] = await Promise.all([loadGame(id), loadControls(id)]);
  return (controls.freePlay ?? []).map((mode) => ({
    game,
    controls,
    mode,
    sample: puzzleFor(game, mode, PICTURE_SEED),
  }));
}

/** Free play: every game that can be played for a best score. */
@define('turtle-arcade')
class Arcade extends LabElement {
  @property({ attribute: false }) params: Route['params'] = {};
  @state() private cabinets: readonly Cabinet[] = [];
  @state() private round: Puzzle | null = null;

  private readonly loading = Promise.all(GAME_IDS.map(cabinetsOf)).then(
    (found) => void (this.cabinets = found.flat()),
    (error: unknown) => this.lab.fail(error),
  );

  get ready(): Promise<void> {
    return this.loading.then(() => this.updateComplete).then(() => this.bench?.ready);
  }

  private get bench(): HandBench | null {
    return this.renderRoot.querySelector('turtle-hand-bench');
  }

  private get chosen(): Cabinet | undefined {
    return this.cabinets.find(({ game, mode }) => game.id === this.params.game && mode.id === this.params.mode);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('params') || changed.has('cabinets')) this.newRound();
  }

  private newRound(): void {
    const { chosen } = this;
    this.round = chosen ? puzzleFor(chosen.game, chosen.mode, Math.floor(Math.random() * 2 ** 31)) : null;
  }

  private bestAt({ level }: Puzzle): number {
    return this.lab.progress.best({ course: COURSE, level: level.id }, 'score');
  }

  /** Recordings are long, so only those that beat the best are kept. */
  private readonly keepIfBest: HandBench['onResult'] = (result, answer) => {
    const round = this.round!;
    if ((result.score ?? 0) <= this.bestAt(round)) return;
    void this.lab.progress.record(attemptOf(COURSE, round, answer, result), round.level);
  };

  override render(): TemplateResult {
    const { chosen, round } = this;
    if (chosen && round) return this.renderGame(chosen, round);
    return html`<turtle-top-bar .heading=${this.text('arcade')} .back=${homeRoute()}></turtle-top-bar>
      <ul>
        ${this.cabinets.map((cabinet) => this.renderCabinet(cabinet))}
      </ul>`;
  }

  private renderCabinet({ game, mode, sample }: Cabinet): TemplateResult {
    const route = { screen: 'arcade', params: { game: game.id, mode: mode.id } };
    return html`<li>
      <button @click=${() => this.lab.go(route)}>
        <turtle-thumbnail .source=${sample}></turtle-thumbnail>
        <b>${this.say(game.title)}</b> ${this.say(mode.title)} ${this.renderBest(sample)}
      </button>
    </li>`;
  }

  private renderBest(puzzle: Puzzle): unknown {
    const score = this.bestAt(puzzle);
    return score ? html`<span class="best">${icon(Trophy)} ${this.text('bestScore', { score })}</span>` : nothing;
  }

  private renderGame({ game, controls, mode }: Cabinet, round: Puzzle): TemplateResult {
    const again = { name: texts('playAgain'), go: () => (this.newRound(), this.bench?.focus()), afterLoss: true };
    return html`
      <turtle-top-bar .heading=${this.say(game.title)} .back=${{ screen: 'arcade', params: {} }}>
        ${this.renderBest(round)}
        <turtle-rules-card greets .game=${game} .panels=${controls.card ?? []} @close=${() => this.bench?.focus()}>
        </turtle-rules-card>
      </turtle-top-bar>
      <turtle-hand-bench
        .puzzle=${round}
        .course=${null}
        .freeTask=${mode.task}
        .onward=${again}
        .onResult=${this.keepIfBest}
      ></turtle-hand-bench>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
      }
      turtle-hand-bench,
      ul {
        flex: 1;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(clamp(140px, 20cqw, 260px), 1fr));
        align-content: safe center;
        gap: 16px;
        padding: 16px clamp(12px, 4cqw, 64px);
        overflow: auto;
      }
      li button {
        flex-direction: column;
        justify-content: start;
        gap: 4px;
        width: 100%;
        height: 100%;
        padding: 8px 8px 14px;
      }
      turtle-thumbnail {
        width: 100%;
        aspect-ratio: 1;
        border-radius: 14px;
      }
      b {
        font-size: clamp(17px, 2.4cqw, 24px);
      }
      .best {
        display: flex;
        align-items: center;
        gap: 4px;
        padding: 4px 10px;
        border-radius: 14px;
        background: var(--glad);
        font-size: 14px;
        white-space: nowrap;
      }
    `,
  ];
}

export const screen = (params: Arcade['params']): TemplateResult =>
  html`<turtle-arcade class="screen" .params=${params}></turtle-arcade>`;
