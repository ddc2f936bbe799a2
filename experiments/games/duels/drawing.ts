import { GAME_OVER } from '../../../engine/core/rules.js';
import type { DuelsDeck } from '../../../engine/duels/cards.js';
import type { Duels } from '../../../engine/duels/game.js';
import { Field, zonesOf } from '../../../engine/duels/layout.js';
import { cardsOfPlay } from '../../../engine/duels/plays.js';
import { type Area, backs, type Drawing, filledRows, type Piece } from '../../report/scene.js';

const DRAWS_SHOWN = 5;

export const duelsDrawing: Drawing = (game, { content }) => {
  const rules = game as Duels;
  const { cards, labels, count } = rules.cards;
  const { invented } = content as DuelsDeck;
  const faces = cards.map(({ value, colour, symbols }, card): Piece => {
    const lines = symbols.length > 0 ? [symbols.join(', ')] : [];
    const details = `${invented ? 'invented ' : ''}card, ${value} ${colour}`;
    const text = [symbols.length > 0 ? `Links by ${symbols.join(', ')}.` : 'Links with no other card.'];
    const about = { title: labels[card], details, text };
    return { shape: 'card', name: labels[card], figure: `${value} ${colour}`, lines, about, tone: colour };
  });
  const face = (card: number): Piece => faces[card];
  const chip = (card: number): Piece => ({ shape: 'chip', name: labels[card], about: faces[card].about });
  return (state, viewer) => {
    const view = rules.view(state, viewer ?? 0);
    const areas = view.players.map(({ hand: held, colour, captured }, player): Area => {
      const { hand, draw, staked, played, discard } = zonesOf(state, player);
      const isOpen = viewer === null || viewer === player;
      const secret = (field: number): Piece[] => (isOpen ? cardsOfPlay(state[field + player]).map(face) : []);
      // Nobody sees the cards staked from a draw pile, or the pile itself.
      const draws = viewer === null ? draw.slice(0, DRAWS_SHOWN).map(chip) : [];
      const owned = held + draw.length + staked.length + played.length + discard.length;
      return {
        title: `p${player + 1}`,
        player,
        gauge: rules.quick ? undefined : { value: owned, most: count, unit: 'cards' },
        facts: [
          ...(colour === undefined ? [] : [`plays ${colour}`, `${captured} captured`]),
          ...(view.leader === player ? ['leads'] : []),
          `${discard.length} in the discard pile`,
        ],
        rows: [
          { label: 'Hand', pieces: isOpen ? hand.map(face) : backs(held) },
          { label: 'Played', front: true, pieces: played.map(face) },
          ...filledRows({ 'Chosen in secret': secret(Field.Committed), 'Staked from hand': secret(Field.Pledged) }),
          { label: 'Staked', front: true, pieces: viewer === null ? staked.map(chip) : backs(staked.length) },
          { label: 'Draw pile', pile: String(draw.length), pieces: [...draws, ...backs(draw.length - draws.length)] },
        ],
      };
    });
    // A round is counted once it is led.
    const round = view.rounds + (view.phase === 'lead' && rules.actor(state) !== GAME_OVER ? 1 : 0);
    const status = `Round ${round}${view.phase === 'battle' ? ': a battle' : ''}${invented ? ' · invented cards' : ''}`;
    return { status, areas };
  };
};
