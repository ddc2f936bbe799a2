/** Positions in the set-up that show the opening hands. */
import { InputError } from '../../../engine/core/errors.js';
import { Ask } from '../../../engine/unlimited/model.js';
import { openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { OPENING_RESOURCES, openingHandSize } from '../../../engine/unlimited/rules/round.js';
import type { PositionView } from '../../../engine/unlimited/view.js';
import type { PositionSource } from './play.js';
import { type PlayerEntry, type Position, UNKNOWN } from './schema.js';

type OpeningDecision = NonNullable<Position['decision']>;

function resourceCount({ resources: { cards, exhausted, ready } }: PlayerEntry): number {
  return ready === undefined ? Math.max(cards.length, exhausted) : ready + exhausted;
}

/** Undefined for a position in the action phase, and for one that starts from the deal. */
export function openingDecision({ phase, decision, players }: Position): OpeningDecision | undefined {
  if (phase !== 'setup' || players.every(({ hand }) => hand.length === 0)) return undefined;
  return decision ?? (players.some((side) => resourceCount(side) > 0) ? 'resources' : 'mulligan');
}

/** The fewest and the most resources that a player can have. They decide in turn, from the one with the initiative. */
function resourcesDue(position: Position, player: number): [number, number] {
  const { active, initiative = active, players } = position;
  const turnOf = (seat: number): number => (seat - initiative + players.length) % players.length;
  if (openingDecision(position) !== 'resources' || turnOf(player + 1) > turnOf(active)) return [0, 0];
  return player + 1 === active ? [0, OPENING_RESOURCES - 1] : [OPENING_RESOURCES, OPENING_RESOURCES];
}

/** Refuses what cannot be there yet. An unknown hand that should have given up its resources does so here. */
export function settleOpening(position: Position, { placeOf }: PositionSource): Position {
  if (openingDecision(position) === undefined) {
    if (position.decision === undefined) return position;
    throw new InputError(`${placeOf(['decision'])}: "decision" goes with "phase: setup" and the opening hands.`);
  }
  const players = position.players.map((side, player) => {
    const { leaders, base, units, discard, hand } = side;
    const place = `${placeOf(['players', player])}: in the set-up, p${player + 1}`;
    const hasActed = leaders.some(({ deployed, attached }) => deployed || attached) || side.counter || side.eliminated;
    if (hasActed || units.length + discard.length + base.damage + side.resources.exhausted > 0) {
      throw new InputError(`${place} has only a leader, a base, a hand, a deck and ready resources.`);
    }
    const [least, most] = resourcesDue(position, player);
    const count = resourceCount(side);
    if (count === 0 && least > 0 && hand.slice(0, least).every(({ card }) => card === UNKNOWN)) {
      return {
        ...side,
        hand: hand.slice(least),
        resources: { ready: least, exhausted: 0, cards: hand.slice(0, least) },
      };
    }
    if (count >= least && count <= most) return side;
    const due = least === most ? least : `at most ${most}`;
    throw new InputError(`${place} has ${count} resources, but must have ${due} when p${position.active} decides.`);
  });
  return { ...position, players };
}

/** Call once the position is in the workspace, since a base or a leader may change the size of the hand. */
export function checkOpeningHands({ players }: Position, { placeOf }: PositionSource): void {
  for (const [player, side] of players.entries()) {
    const [drawn, due] = [side.hand.length + resourceCount(side), openingHandSize(player)];
    if (drawn === due) continue;
    throw new InputError(
      `${placeOf(['players', player, 'hand'])}: p${player + 1} draws ${due} cards, but has ${drawn} in hand and resources. ` +
        `For a hand that you cannot see, write "hand: ${due}".`,
    );
  }
}

/** Of the position in the workspace: whether the player to move has both of their first resources still to choose. */
export function startsResourcing({ phase, question, players }: PositionView): boolean {
  if (phase !== 'setup' || question === undefined || openQuestion().ask !== Ask.Resource) return false;
  return players[question.player - 1].resources.cards.length === 0;
}
