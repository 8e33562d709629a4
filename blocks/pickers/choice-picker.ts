import type { Field } from 'blockly/core';
import { html, nothing, render } from 'lit';
import { closePicker, openPicker } from './picker.ts';

interface Choice {
  readonly value: string;
  readonly label: string;
  /** The address of its picture. */
  readonly image: string;
}

export interface ChoicePicking {
  readonly label: string;
  readonly choices: readonly Choice[];
  /** `grid` has pictures with small words, `pictures` leaves the words out, and `list` has room for sentences. */
  readonly look: 'grid' | 'pictures' | 'list';
  readonly onChoice: (value: string) => void;
  /** What follows the choices. */
  readonly after?: unknown;
}

const COLUMNS = 4;

/** One tap chooses, and closes it. The arrows move among the choices. */
export function pickChoice(field: Field<string>, { label, choices, look, onChoice, after }: ChoicePicking): void {
  const chosen = choices.findIndex(({ value }) => value === field.getValue());
  const row = look === 'list' ? 1 : COLUMNS;
  const onKey = (event: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: row, ArrowUp: -row }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  };
  const button = ({ value, label: name, image }: Choice, index: number): unknown =>
    html`<button
      ?data-first=${index === Math.max(0, chosen)}
      aria-label=${name}
      aria-current=${index === chosen ? 'true' : nothing}
      @click=${() => {
        closePicker();
        onChoice(value);
      }}
    >
      <img src=${image} alt="" />${look === 'pictures' ? nothing : name}
    </button>`;
  const view = html`<div class="lab-choices lab-${look}" @keydown=${onKey}>${choices.map(button)}</div>
    ${after ?? nothing}`;
  openPicker(field, { label, fill: (dialog) => render(view, dialog) });
}
