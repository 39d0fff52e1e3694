// The list of the modes' views, in the order of the list of missions. Their rules are in modes.ts.

import type { ModeView } from './mode-view.ts';
import type { ModeId } from './modes.ts';

export const VIEWS: Record<ModeId, () => Promise<ModeView>> = {
  classic: async () => (await import('./classic/view.ts')).view,
  campaign: async () => (await import('./campaign/view.ts')).view,
  eagle: async () => (await import('./eagle/view.ts')).view,
  school: async () => (await import('./school/view.ts')).view,
  daily: async () => (await import('./daily/view.ts')).view,
  workshop: async () => (await import('./workshop/view.ts')).view,
};
