import type { GameEvent, Struct } from '../core/rules.js';
import type { CardTable } from './cards.js';
import { cardsOwned, Ending, Field, zonesOf } from './layout.js';
import { PLEDGE, playText, sumOver } from './plays.js';

function event(kind: string, player: number, rest: string, more: Partial<GameEvent> = {}): GameEvent {
  return { kind, player, text: `p${player + 1} ${rest}.`, ...more };
}

function secret(kind: string, player: number, rest: string, publicRest: string): GameEvent {
  return event(kind, player, rest, { publicText: `p${player + 1} ${publicRest}.` });
}

function names(cards: CardTable, ids: readonly number[]): string {
  return ids.map((card) => `${cards.labels[card]} (${cards.value[card]})`).join(', ');
}

export function sideEvent(state: Struct): GameEvent {
  const blue = state[Field.BluePlayer];
  return event('sides', blue, `plays blue, and p${2 - blue} plays red`);
}

export function drawEvent(cards: CardTable, player: number, card: number): GameEvent {
  return secret('draw', player, `draws ${names(cards, [card])}`, 'draws a card');
}

export function reshuffleEvent(player: number, count: number): GameEvent {
  return event('reshuffle', player, `shuffles a discard pile of ${count} into a new draw pile`, { amount: count });
}

export function playEvent(
  cards: CardTable,
  player: number,
  verb: 'lead' | 'answer' | 'reveal' | 'flip',
  play: number,
): GameEvent {
  const amount = sumOver(cards.value, play);
  return event(verb, player, `${verb}s${verb === 'answer' ? ' with' : ''} ${playText(cards, play)} (${amount})`, {
    amount,
  });
}

export function secretChoiceEvent(cards: CardTable, player: number, move: number): GameEvent {
  const text = playText(cards, move & ~PLEDGE);
  return move & PLEDGE
    ? secret('pledge', player, `stakes ${text} from the hand`, 'stakes from the hand')
    : secret('commit', player, `secretly chooses ${text}`, 'chooses a battle play');
}

export function battleEvent(): GameEvent {
  return { kind: 'battle', player: -1, text: 'The totals tie, so there is a battle.' };
}

/** Told while the cards are still on the table. */
export function collectEvent(cards: CardTable, state: Struct, winner: number): GameEvent {
  const amount = state[Field.TableCount];
  const stakes = [0, 1]
    .map((player) => ({ player, staked: zonesOf(state, player).staked }))
    .filter(({ staked }) => staked.length > 0)
    .map(({ player, staked }) => `; p${player + 1} had staked ${names(cards, staked)}`);
  return event('collect', winner, `wins round ${state[Field.Rounds]} and takes ${amount} cards${stakes.join('')}`, {
    amount,
  });
}

export function endEvent(state: Struct, quick: boolean, firstScore: number): GameEvent {
  const ending = state[Field.Ending];
  const cause =
    ending === Ending.RoundCap
      ? 'The round cap is reached'
      : `A player has ${ending === Ending.ShortBattle ? 'too few cards for the battle' : 'run out of cards'}`;
  const tally = quick
    ? `p1 has captured ${state[Field.Captured]} and p2 ${state[Field.Captured + 1]}`
    : `p1 has ${cardsOwned(state, 0)} cards and p2 ${cardsOwned(state, 1)}`;
  const winner = firstScore === 0.5 ? -1 : 1 - firstScore;
  const result =
    ending === Ending.RoundCap ? 'The game is unfinished' : winner < 0 ? 'It is a draw' : `p${winner + 1} wins`;
  return { kind: 'end', player: winner, text: `${cause}: ${tally}. ${result}.` };
}
