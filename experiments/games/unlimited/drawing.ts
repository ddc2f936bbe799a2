import { nameAsUnit } from '../../../datasets/unlimited/printed-text.js';
import type { CardDefinition, UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import {
  ALL_SEEING,
  type LeaderView,
  type OwnedCardView,
  type PlayerView,
  type UnitView,
} from '../../../engine/unlimited/view.js';
import { type Area, backs, chips, type Drawing, filledRows, type Piece } from '../../report/scene.js';

const DRAWS_SHOWN = 3;

const present = (lines: readonly (string | false | undefined)[]): string[] =>
  lines.filter((line): line is string => Boolean(line));

class Painter {
  /** By what a view calls them: a card's id, or a token's name. */
  private readonly cards: Map<string, CardDefinition>;

  constructor({ cards }: UnlimitedContent) {
    this.cards = new Map(cards.map((card) => [card.type === 'token' ? card.name : card.id, card]));
  }

  area(side: PlayerView, player: number, hasInitiative: boolean, deck: string): Area {
    const { base, resources } = side;
    const deployed = side.leaders.filter((leader) => leader.deployed) as UnitView[];
    const arena = (name: UnitView['arena']): Piece[] =>
      [...deployed, ...side.units].filter((unit) => unit.arena === name).map((unit) => this.unit(unit));
    const hand = this.known(side.hand).map((card) => this.inHand(card));
    return {
      title: `p${player + 1}: ${deck}`,
      player,
      facts: present([
        side.eliminated && 'eliminated',
        `${resources.ready} of ${resources.ready + resources.exhausted} resources ready`,
        hasInitiative && 'has the initiative',
        side.counter !== null && `took the ${side.counter} counter`,
        side.force && 'has the Force',
        side.credits > 0 && `Credits: ${side.credits}`,
      ]),
      rows: filledRows({
        Base: [
          this.base(base),
          ...side.leaders.filter((leader) => !leader.deployed).map((leader) => this.leader(leader)),
        ],
        Space: arena('space'),
        Ground: arena('ground'),
        Hand: [...hand, ...backs(side.hand.length - hand.length)],
        Resources: [
          ...this.named(resources.cards),
          ...backs(resources.cards.length - this.known(resources.cards).length),
        ],
        Deck: [...backs(side.deck.length), ...this.named(side.deck.slice(0, DRAWS_SHOWN))],
        Discard: this.named(side.discard),
      }),
    };
  }

  private card(id: string): CardDefinition {
    return this.cards.get(id) as CardDefinition;
  }

  private known(cards: readonly OwnedCardView[]): CardDefinition[] {
    return cards.flatMap((entry) => {
      const id = typeof entry === 'object' && entry !== null ? entry.card : entry;
      return id === null ? [] : [this.card(id)];
    });
  }

  private named(cards: readonly OwnedCardView[]): Piece[] {
    return chips(this.known(cards).map(({ name }) => name));
  }

  private upgrades(cards: readonly OwnedCardView[] = []): string[] {
    return this.named(cards).map(({ name }) => `+ ${name}`);
  }

  private captives(cards: readonly OwnedCardView[] = []): string[] {
    return this.named(cards).map(({ name }) => `guards ${name}`);
  }

  private inHand({ name, type, cost, power, hp, arena }: CardDefinition): Piece {
    return { shape: 'card', name, lines: [`cost ${cost}`, type === 'unit' ? `${power}/${hp} ${arena}` : type] };
  }

  private base({ card, damage, epicUsed, upgrades, captives }: PlayerView['base']): Piece {
    const { name, hp = 0 } = this.card(card);
    const lines = present([`${Math.max(0, hp - damage)} of ${hp} HP`, epicUsed && 'Epic Action used']);
    return {
      shape: 'card',
      name,
      lines: [...lines, ...this.upgrades(upgrades), ...this.captives(captives)],
      tone: 'green',
    };
  }

  private leader({ card, exhausted, attached, flipped, epicUsed }: LeaderView): Piece {
    const lines = present([
      'leader',
      attached && 'a Pilot',
      flipped && 'flipped',
      epicUsed && 'Epic Action used',
      exhausted && 'exhausted',
    ]);
    return { shape: 'card', name: this.card(card).name, lines, tone: 'yellow', spent: exhausted };
  }

  private unit({ card, copyOf, power, hp, damage, keywords, upgrades, captives, exhausted }: UnitView): Piece {
    const definition = this.card(copyOf ?? card);
    const { type } = definition;
    const name = nameAsUnit(definition);
    const lines = present([
      `${power}/${hp}${type === 'leader' ? ' leader' : ''}`,
      damage > 0 && `${damage} damage`,
      keywords.join(', '),
      ...this.upgrades(upgrades),
      ...this.captives(captives),
      exhausted && 'exhausted',
    ]);
    return { shape: 'card', name, lines, tone: type === 'leader' ? 'yellow' : 'blue', spent: exhausted };
  }
}

export const unlimitedDrawing: Drawing = (rules, { content, decks }) => {
  const painter = new Painter(content as UnlimitedContent);
  return (state, viewer) => {
    const { round, phase, initiative, players, question } = (rules as UnlimitedRules).view(state, viewer ?? ALL_SEEING);
    const when = phase === 'setup' ? 'Setting up' : `Round ${round}, ${phase} phase`;
    return {
      status: question === undefined ? when : `${when}: p${question.player} must ${question.prompt}`,
      areas: players.map((side, player) => painter.area(side, player, initiative === player + 1, decks[player].name)),
    };
  };
};
