import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { ClipboardCheck, Play } from 'lucide';
import { refuse } from '../../core/input/input-error.ts';
import { isObject } from '../../core/input/json.ts';
import { localized, titleOf } from '../../core/text/localized.ts';
import { unpack } from '../../data/links/packing.ts';
import { homeRoute, type Route } from '../../data/links/route.ts';
import { readWorkFile, type WorkFile } from '../../data/progress/work-file.ts';
import { LabElement } from '../../ui/context/lab.ts';
import { define } from '../../ui/kit/define.ts';
import { icon } from '../../ui/kit/icons.ts';
import { pupilPicture } from '../../ui/pupils/pictures.ts';
import { receiveWork } from '../../ui/pupils/save-work.ts';
import { texts } from '../../ui/pupils/texts.ts';
import { base } from '../../ui/styles/base.ts';
import { texts as labTexts } from '../../ui/text/texts.ts';
import '../../ui/top-bar/top-bar.ts';

export async function screen({ work = '' }: Route['params']): Promise<TemplateResult> {
  const file = readWorkFile(await unpack(work));
  return html`<turtle-hand-in-link class="screen" .file=${file} .packed=${work}></turtle-hand-in-link>`;
}

/** Where a hand-in's link leads. It may be the teacher who followed it, or the pupil on another device. */
@define('turtle-hand-in-link')
export class HandInLink extends LabElement {
  @property({ attribute: false }) file!: WorkFile;
  @property() packed!: string;

  private async carryOn(): Promise<void> {
    const { lab, file } = this;
    lab.go(await receiveWork(lab.pupils, file));
    const { course, assignments = [] } = file;
    const isHere = (one: unknown): boolean => isObject(one) && one.id === course?.id;
    if (course && ![...lab.courses, ...assignments].some(isHere))
      refuse(labTexts('assignmentNotHere', { title: titleOf(course) }));
  }

  override render(): TemplateResult {
    const { lab, file, packed } = this;
    const mark = (): void =>
      lab.go({ screen: 'teachers', params: { tab: 'marks', open: file.course?.id ?? '', work: packed } });
    return html`<turtle-top-bar .heading=${this.text('productName')} .back=${homeRoute()} nameless></turtle-top-bar>
      <div class="card childs-words">
        ${pupilPicture(file.pupil?.picture ?? '')}
        <h3><bdi>${file.pupil?.name}</bdi></h3>
        <p>${this.say(localized(file.course?.title))}</p>
        <button class="primary" @click=${mark}>${icon(ClipboardCheck)} ${this.say(texts('markIt'))}</button>
        <button @click=${() => this.carryOn().catch(lab.complain)}>${icon(Play)} ${this.say(texts('carryOn'))}</button>
      </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        flex-direction: column;
        overflow: auto;
      }
      .card {
        display: grid;
        gap: 12px;
        width: min(100% - 24px, 420px);
        margin: auto;
        padding: 24px;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .picture {
        justify-self: center;
        width: 96px;
      }
      h3 {
        font-size: 28px;
      }
    `,
  ];
}
