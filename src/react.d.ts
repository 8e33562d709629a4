// `turtle-lab/react`: the tag's types in the JSX of React 19. It has no code.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import 'turtle-lab';

type Tag = HTMLElementTagNameMap['turtle-lab'];
type Properties = Partial<Pick<Tag, 'src' | 'level' | 'readonly' | 'theme' | 'program'>>;
type Listeners = {
  [Name in Extract<keyof HTMLElementEventMap, `turtle-${string}`> as `on${Name}`]?: (
    event: HTMLElementEventMap[Name],
  ) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'turtle-lab': DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & Properties & Listeners & { 'storage-key'?: string };
    }
  }
}
