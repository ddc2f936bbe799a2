import { GAME_OVER } from '../../../engine/core/rules.js';
import type { Duels } from '../../../engine/duels/game.js';
import { Field, zonesOf } from '../../../engine/duels/layout.js';
import { cardsOfPlay } from '../../../engine/duels/plays.js';
import { type Area, backs, chips, type Drawing, filledRows, type Piece } from '../../report/scene.js';

const DRAWS_SHOWN = 5;

export const duelsDrawing: Drawing = (game) => {
  const rules = game as Duels;
  const { cards, labels } = rules.cards;
  const face = (card: number): Piece => {
    const { value, colour, symbols } = cards[card];
    const lines = [`${value} ${colour}`, ...(symbols.length > 0 ? [symbols.join(', ')] : [])];
    return { shape: 'card', name: labels[card], lines, tone: colour };
  };
  const named = (ids: readonly number[]): Piece[] => chips(ids.map((card) => labels[card]));
  return (state, viewer) => {
    const view = rules.view(state, viewer ?? 0);
    const areas = view.players.map(({ hand: held, colour, captured }, player): Area => {
      const { hand, draw, staked, played, discard } = zonesOf(state, player);
      const isOpen = viewer === null || viewer === player;
      const secret = (field: number): Piece[] => (isOpen ? cardsOfPlay(state[field + player]).map(face) : []);
      return {
        title: `p${player + 1}`,
        player,
        facts: [
          ...(colour === undefined ? [] : [`plays ${colour}`, `${captured} captured`]),
          ...(view.leader === player ? ['leads'] : []),
          `${discard.length} in the discard pile`,
        ],
        rows: filledRows({
          Hand: isOpen ? hand.map(face) : backs(held),
          Played: played.map(face),
          'Chosen in secret': secret(Field.Committed),
          'Staked from hand': secret(Field.Pledged),
          // Nobody sees the cards staked from a draw pile, or the pile itself.
          Staked: viewer === null ? named(staked) : backs(staked.length),
          'Draw pile': [...backs(draw.length), ...(viewer === null ? named(draw.slice(0, DRAWS_SHOWN)) : [])],
        }),
      };
    });
    // A round is counted once it is led.
    const round = view.rounds + (view.phase === 'lead' && rules.actor(state) !== GAME_OVER ? 1 : 0);
    return { status: `Round ${round}${view.phase === 'battle' ? ': a battle' : ''}`, areas };
  };
};
