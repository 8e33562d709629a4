import { LabElement } from '../../ui/context/lab.ts';
import type { ClassLink } from './class-link.ts';

/** An element that is only ever on a page which a class server sent. */
export class ClassElement extends LabElement {
  protected get link(): ClassLink {
    return this.lab.classroom as ClassLink;
  }
}
