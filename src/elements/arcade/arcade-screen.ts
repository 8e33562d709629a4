import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Play, Trophy } from 'lucide';
import type { Game } from '../../engine/game.ts';
import { readLevel, type Puzzle } from '../../engine/level.ts';
import { GAME_IDS } from '../../games/catalog.ts';
import { loadGame } from '../../games/load-game.ts';
import { loadControls, type Controls, type FreePlay } from '../../play/controls.ts';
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
import { arcadeStyles } from './arcade-styles.ts';
import { bestScoreAt, Round } from './round.ts';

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
  @state() private round: Round | null = null;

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
    if (!changed.has('params') && !changed.has('cabinets')) return;
    this.newRound();
    // What has the focus is about to go, and must not take the keyboard with it.
    if (this.matches(':focus-within'))
      void this.updateComplete.then(() =>
        (this.bench ?? this.renderRoot.querySelector<HTMLElement>('turtle-top-bar'))!.focus(),
      );
  }

  private newRound(): void {
    const { chosen } = this;
    const seed = Math.floor(Math.random() * 2 ** 31);
    this.round = chosen ? new Round(puzzleFor(chosen.game, chosen.mode, seed), this.lab.progress) : null;
  }

  override render(): TemplateResult {
    const { chosen, round } = this;
    if (chosen && round) return this.renderGame(chosen, round);
    return html`<turtle-top-bar .heading=${this.text('arcade')} .back=${homeRoute()}></turtle-top-bar>
      <div class="games childs-words">
        ${GAME_IDS.map((id) => this.renderShelf(this.cabinets.filter(({ game }) => game.id === id)))}
      </div>`;
  }

  /** One game, and the ways to play it. */
  private renderShelf(cabinets: readonly Cabinet[]): unknown {
    if (!cabinets[0]) return nothing;
    const { game, mode, sample } = cabinets[0];
    return html`<section class="card" aria-labelledby=${game.id}>
      <turtle-thumbnail .source=${sample}></turtle-thumbnail>
      <div class="about">
        <h3 id=${game.id}>${this.say(game.title)}</h3>
        <p>${this.say(mode.task)}</p>
        <div class="modes">${cabinets.map((cabinet) => this.renderMode(cabinet))}</div>
      </div>
    </section>`;
  }

  private renderMode({ game, mode, sample }: Cabinet): TemplateResult {
    const route = { screen: 'arcade', params: { game: game.id, mode: mode.id } };
    return html`<button class="primary" @click=${() => this.lab.go(route)}>
      ${icon(Play, 'solid')} <span class="name">${this.say(mode.title)}</span> ${this.renderBest(sample)}
    </button>`;
  }

  private renderBest(puzzle: Puzzle): unknown {
    const score = bestScoreAt(this.lab.progress, puzzle);
    return score ? html`<span class="best">${icon(Trophy)} ${this.text('bestScore', { score })}</span>` : nothing;
  }

  private renderGame({ game, controls, mode }: Cabinet, round: Round): TemplateResult {
    const again = { name: texts('playAgain'), go: () => (this.newRound(), this.bench?.focus()), afterLoss: true };
    return html`
      <turtle-top-bar .heading=${this.say(game.title)} .back=${{ screen: 'arcade', params: {} }}>
        ${this.renderBest(round.puzzle)}
        <turtle-rules-card greets .game=${game} .panels=${controls.card ?? []} @close=${() => this.bench?.focus()}>
        </turtle-rules-card>
      </turtle-top-bar>
      <turtle-hand-bench
        .puzzle=${round.puzzle}
        .course=${null}
        .freeTask=${mode.task}
        .onward=${again}
        .bestScore=${round.bestBefore}
        .onStop=${round.keepIfBest}
      ></turtle-hand-bench>
    `;
  }

  static override styles = [base, arcadeStyles];
}

export const screen = (params: Arcade['params']): TemplateResult =>
  html`<turtle-arcade class="screen" .params=${params}></turtle-arcade>`;
