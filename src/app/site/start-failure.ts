import { texts } from './texts.ts';

/** In place of an empty page, when the script that would tell of a failure is the one that did not load. */
export function showStartFailure(error: unknown): void {
  console.error(error);
  const notice = Object.assign(document.createElement('div'), { className: 'failure' });
  notice.setAttribute('role', 'alert');
  notice.append(
    Object.assign(document.createElement('p'), { textContent: texts('didNotStart')(navigator.language) }),
    Object.assign(document.createElement('button'), {
      textContent: texts('reload')(navigator.language),
      onclick: () => location.reload(),
    }),
  );
  document.querySelector('main')!.append(notice);
}
