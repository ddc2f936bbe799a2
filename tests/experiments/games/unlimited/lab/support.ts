import { fileURLToPath } from 'node:url';
import { describerOf } from '../../../../../experiments/run/report.js';
import { fileOf } from '../../../../datasets/unlimited/support.js';
import { inline, scratch } from '../../../run/support.js';

export const fixture = (name: string) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url));
export const PLANTED = fixture('planted.cards');

export const textOf = async (summary) => (await describerOf(summary))(summary);

/** A small deck of planted cards, whose games are short. */
export const deckWith = (cards: string, name = 'mine') =>
  fileOf(`1 Captain\n1 Camp\n${cards.replaceAll(', ', '\n')}`, `${name}.txt`);

export const lab = (options = {}) => ({
  cards: PLANTED,
  agents: ['heuristic'],
  against: [deckWith('20 Twin One', 'plain')],
  out: scratch(),
  ...inline(),
  ...options,
});
