import { FRIEND_ART } from './friends.ts';
import { TELEPHONE_ART } from './telephone.ts';

export const ART = { ...TELEPHONE_ART, ...FRIEND_ART };
