import type { KindDescriptor } from '../../descriptor.js';

export const tournament: KindDescriptor = {
  run: async () => (await import('./tournament.js')).tournamentKind,
  report: async () => (await import('./report.js')).tournamentReport,
  design: async () => (await import('./design.js')).designTournament,
  takesDeckFolders: true,
};

export const ladder: KindDescriptor = {
  run: async () => (await import('./ladder.js')).ladderKind,
  report: async () => (await import('./report.js')).ladderReport,
  design: async () => (await import('./ladder.js')).designLadder,
};
