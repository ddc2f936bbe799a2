/** The inputs for who is ahead in Duels: the score, the cards left, and what each zone holds. */
import type { Struct } from '../../../engine/core/rules.js';
import type { Duels } from '../../../engine/duels/game.js';
import { Field, HAND_SIZE } from '../../../engine/duels/layout.js';
import { Block } from '../../value/block.js';
import type { InputList } from '../../value/inputs.js';
import { type Census, ZONE_NAMES, Zone } from './census.js';
import { TRAIT_NAMES, Trait } from './traits.js';

const SIDES = ['own', 'their'];

export const STANDING: Block = new Block();
const SUMS = STANDING.amounts(...ZONE_NAMES.flatMap((zone) => TRAIT_NAMES.map((trait) => `${zone} ${trait}`)));
const LEADS = STANDING.amounts(...TRAIT_NAMES.map((trait) => `lead in ${trait}`));
const THEIR_HAND = STANDING.scale('their hand', 0, HAND_SIZE);
const DRAW_PILE = STANDING.scale('draw pile', 0, 7, SIDES);
const CARDS_LEFT = STANDING.scale('cards left', 0, 16, SIDES);
const OWED = STANDING.amounts('own stakes owed', 'their stakes owed');
const RULES = STANDING.amounts('stakes from hand', 'ends short', 'reshuffles when empty');
const MARGIN = STANDING.scale('margin', -10, 10);
const CARD_MARGIN = STANDING.scale('card margin', -8, 8);
const QUICK = STANDING.amounts('margin for time', 'time left');
const FULL = STANDING.amounts('log ratio of cards', 'cards in play');

/** These bring the inputs to about 1 in a game of the printed size. */
const SMALL_ZONE = 0.5;
const FULL_PILE = 10;
const PRINTED_SIZE = 54;

export function writeStanding(
  rules: Duels,
  state: Struct,
  viewer: number,
  census: Census,
  list: InputList,
  first: number,
): void {
  const { stakeFromHand, quickMinimum, eagerReshuffle, quick } = rules.referee.settings;
  const { unseenIn } = census;
  const opponent = 1 - viewer;
  const own = census.kept[Field.HandCount] + unseenIn[Zone.Drawn] + rules.referee.drawable(state, viewer);
  const theirs = unseenIn[Zone.TheirHand] + rules.referee.drawable(state, opponent);
  // The Quick game ends when a player is down to this many.
  const spare = quickMinimum - 1;
  THEIR_HAND.mark(list, first, unseenIn[Zone.TheirHand]);
  DRAW_PILE.mark(list, first, unseenIn[Zone.Draw]);
  DRAW_PILE.mark(list, first + DRAW_PILE.length, unseenIn[Zone.TheirDraw]);
  CARDS_LEFT.mark(list, first, own - spare);
  CARDS_LEFT.mark(list, first + CARDS_LEFT.length, theirs - spare);
  if (state[Field.Pledged + viewer] === 0) addAny(list, first + OWED, state[Field.Owed + viewer]);
  addAny(list, first + OWED + 1, state[Field.Owed + opponent]);
  addAny(list, first + RULES, Number(stakeFromHand));
  addAny(list, first + RULES + 1, Number(spare > 0));
  addAny(list, first + RULES + 2, Number(eagerReshuffle));
  if (quick) {
    const margin = state[Field.Captured + viewer] - state[Field.Captured + opponent];
    const time = Math.sqrt(1 + Math.max(0, Math.min(own, theirs) - spare));
    MARGIN.mark(list, first, margin);
    CARD_MARGIN.mark(list, first, own - theirs);
    list.add(first + QUICK, margin / time);
    list.add(first + QUICK + 1, Math.min(2, time / 4));
    writeZones(census, 1 / Math.sqrt(1 + Math.max(own, theirs)), list, first);
  } else {
    const inPlay = own + theirs + state[Field.TableCount] + 1;
    list.add(first + FULL, Math.log((1 + own) / (1 + theirs)));
    list.add(first + FULL + 1, Math.min(3, PRINTED_SIZE / inPlay) - 1);
    writeZones(census, FULL_PILE / inPlay, list, first);
  }
}

/** A pile counts for less the longer the game has to run, but a hand or a table is about to be played. */
function writeZones({ sums }: Census, pileWeight: number, list: InputList, first: number): void {
  for (let trait = 0; trait < Trait.Length; trait++) {
    let lead = 0;
    for (let zone = 0; zone < Zone.Length; zone++) {
      const sum = sums[zone * Trait.Length + trait];
      if (sum === 0) continue;
      const isPile =
        zone === Zone.Draw || zone === Zone.Discard || zone === Zone.TheirDraw || zone === Zone.TheirDiscard;
      list.add(first + SUMS + zone * Trait.Length + trait, sum * (isPile ? pileWeight : SMALL_ZONE));
      lead += zone < Zone.TheirHand ? sum : -sum;
    }
    addAny(list, first + LEADS + trait, lead * pileWeight);
  }
}

function addAny(list: InputList, input: number, amount: number): void {
  if (amount !== 0) list.add(input, amount);
}
