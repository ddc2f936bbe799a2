import type { KindDescriptor } from '../../descriptor.js';
import type { WhatIfSettings } from './design.js';

export const whatIf: KindDescriptor = {
  run: async () => (await import('./what-if.js')).whatIfKind,
  report: async () => (await import('./report.js')).whatIfReport,
  // The fits share the games.
  gamesFlag: (games, { settings }) => games * ((settings as WhatIfSettings).fits ?? 1),
};
