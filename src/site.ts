// The site is one tag that fills the window, with its route kept in the address bar.
import { isServed } from './elements/classroom.ts';
import { hashOfRoute, routeOfHash } from './elements/route.ts';
import './elements/turtle-lab.ts';
import type { LabTag } from './elements/turtle-lab.ts';

const lab = document.createElement('turtle-lab') as LabTag;
lab.theme = 'auto';
if (isServed()) lab.openClassroom = async (pupils) => (await import('./classroom/open.ts')).openClassroom(pupils);
lab.route = routeOfHash(location.hash);
lab.onNavigate = (route) => history.pushState(null, '', hashOfRoute(route));
addEventListener('popstate', () => (lab.route = routeOfHash(location.hash)));

document.documentElement.lang = navigator.language;
document.querySelector('main')!.append(lab);
if (lab.route.screen !== 'home') void lab.focus();
