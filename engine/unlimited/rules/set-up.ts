/** Lays out the cards of a match before its first decision. */
import { GENERATOR_WORDS, seedGenerator } from '../../core/random.js';
import { Game, Seat, Zone } from '../state/fields.js';
import { rebuildPile } from '../state/piles.js';
import { clearPosition, enter, type Seating, workspace } from '../state/workspace.js';
import { createObject } from './objects.js';
import { forgetList } from './printed.js';

const s = workspace;

/** Empties the workspace, and puts each player's base and leaders into play and their other cards in their deck. */
export function layOut(seating: Seating): void {
  enter(seating);
  clearPosition();
  forgetList();
  const { game } = s;
  game[Game.Living] = (1 << s.players) - 1;
  game[Game.Eliminator] = Seat.Nobody;
  for (const [player, { base }] of seating.seats.entries()) {
    createObject(s.face[base], base, player, Zone.Base);
  }
  for (const [player, { leaders, deck }] of seating.seats.entries()) {
    for (const leader of leaders) {
      createObject(s.face[leader], leader, player, Zone.Leader);
    }
    rebuildPile(player, Zone.Deck, deck, 0, deck.length);
  }
}

/** Each deck has its own stream, so that a change to one disturbs no other. */
export function seedStreams(seed: string): void {
  const { players } = s.capacity;
  for (let player = 0; player < players; player++) {
    seedGenerator(s.generators, player * GENERATOR_WORDS, `${seed}/deck/${player}`);
  }
  seedGenerator(s.generators, players * GENERATOR_WORDS, `${seed}/table`);
}
