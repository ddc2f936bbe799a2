// Positions written as text. A card is its value, its symbols as capitals, then b or r unless it is yellow: `7JRb`.
import { readOptions } from '../../../engine/core/spec.js';
import { State } from '../../../engine/core/state.js';
import { Duels, duels } from '../../../engine/duels/game.js';
import { zonesOf } from '../../../engine/duels/layout.js';

type Side = { hand?: string; draw?: string; discard?: string };

function cardOf(name: string) {
  const [, value, symbols, colour] = /^(\d+)([A-Z]*)([br]?)$/.exec(name);
  return { name, value: Number(value), symbols: [...symbols], colour: { b: 'blue', r: 'red' }[colour] ?? 'yellow' };
}

/** The first player leads, and is blue. Draw piles are given top first. */
export function table(first: Side, second: Side, options = {}, seed = 'rules') {
  const cards = [];
  const sides = [first, second].map((side) =>
    ['hand', 'draw', 'discard'].map((zone) =>
      (side[zone]?.split(' ') ?? []).map((name) => cards.push(cardOf(name)) - 1),
    ),
  );
  const rules = new Duels({ name: 'test', invented: true, cards }, readOptions('duels', duels.options, options));
  const players = sides.map((zones) => {
    const [hand, draw, discard] = zones.map((zone) => zone.map((index) => rules.cards.fileOrder[index]));
    return { hand, draw, discard };
  });
  return new Position(rules, new State(rules, rules.arrange({ leader: 0, bluePlayer: 0, seed, players })));
}

const plain = (text: string) => text.replace(/ #\d+/g, '');

export class Position {
  constructor(
    readonly rules: Duels,
    readonly state: State,
  ) {}

  /** The legal moves, sorted, with each one's cards from the highest value down. */
  get moves(): string[] {
    return this.state
      .legalMoves()
      .map((move) => plain(this.state.moveText(move)))
      .sort();
  }

  play(...texts: string[]): Position {
    let { state } = this;
    for (const text of texts) {
      const from = state;
      state = from.apply(from.legalMoves().find((move) => plain(from.moveText(move)) === text) ?? text);
      this.rules.checkInvariants(state.toStruct());
    }
    return new Position(this.rules, state);
  }

  sample(seed: number): Position {
    return new Position(this.rules, this.state.sample(String(seed)));
  }

  /** A player's zones, from 1. All but the draw pile are sorted as text. */
  of(player: number): Record<string, string> {
    const zones = Object.entries(zonesOf(this.state.toStruct(), player - 1)).map(([zone, ids]) => {
      const names = ids.map((card) => this.rules.cards.cards[card].name);
      return [zone, (zone === 'draw' ? names : names.sort()).join(' ')];
    });
    return Object.fromEntries(zones);
  }
}
