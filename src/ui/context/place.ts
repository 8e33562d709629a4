import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { Phrase } from '../../core/text/catalogue.ts';
import type { Route } from '../../data/links/route.ts';

/** A screen of the built-in lab beside the courses. Its id is its route, and it loads when it is first visited. */
export interface Place {
  readonly id: string;
  readonly title: Phrase;
  /** A place with an icon has a big button on the home page. */
  readonly icon?: IconNode;
  /** Its screen is one element with the class `screen`. If that has a `ready` promise, the tag's waits for it. */
  load(): Promise<{ screen(params: Route['params']): TemplateResult | Promise<TemplateResult> }>;
}
