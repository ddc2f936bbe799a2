import { nameAsUnit } from '../../../datasets/unlimited/printed-text.js';
import { type CardDefinition, titleOf, type UnlimitedContent } from '../../../engine/unlimited/definitions.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import { describeAbilities } from '../../../engine/unlimited/language/card-compiler.js';
import {
  ALL_SEEING,
  type LeaderView,
  type OwnedCardView,
  type PlayerView,
  type PositionView,
  type UnitView,
} from '../../../engine/unlimited/view.js';
import {
  type Area,
  backs,
  type CardText,
  chips,
  type Drawing,
  filledRows,
  type Piece,
  type Row,
} from '../../report/scene.js';
import { cardDetails } from './cards.js';

const NEXT_DRAWS = ['on top', 'second from the top', 'third from the top'];

const present = (lines: readonly (string | false | undefined)[]): string[] =>
  lines.filter((line): line is string => Boolean(line));

class Painter {
  /** By what a view calls them: a card's id, or a token's name. */
  private readonly cards: Map<string, CardDefinition>;
  private readonly texts: Map<CardDefinition, CardText> = new Map();

  constructor({ cards }: UnlimitedContent) {
    this.cards = new Map(
      cards.flatMap(
        (card) => [[card.id, card], ...(card.type === 'token' ? [[card.name, card] as const] : [])] as const,
      ),
    );
  }

  area(side: PlayerView, player: number, hasInitiative: boolean, deck: string): Area {
    const { base, resources } = side;
    const units = [...(side.leaders.filter((leader) => leader.deployed) as UnitView[]), ...side.units];
    const arena = (label: string, name: UnitView['arena']): Row => ({
      label,
      front: true,
      pieces: units.filter((unit) => unit.arena === name).map((unit) => this.unit(unit, units)),
    });
    const leaders = side.leaders.filter((leader) => !leader.deployed).map((leader) => this.leader(leader));
    const hand = this.known(side.hand).map((card) => this.inHand(card));
    const draws = NEXT_DRAWS.flatMap((figure, at) =>
      this.named(side.deck.slice(at, at + 1)).map((chip) => ({ ...chip, figure })),
    );
    const { hp = 0 } = this.card(base.card);
    return {
      title: `p${player + 1}: ${deck}`,
      player,
      gauge: { value: Math.max(0, hp - base.damage), most: hp, unit: 'HP' },
      facts: present([
        side.eliminated && 'out of the game',
        hasInitiative && side.counter !== 'initiative' && 'has the initiative',
        side.counter !== null && `took the ${side.counter}`,
        side.force && 'has the Force',
        side.credits > 0 && `Credits: ${side.credits}`,
      ]),
      rows: [
        ...filledRows({ Base: [this.base(base)], [leaders.length > 1 ? 'Leaders' : 'Leader']: leaders }),
        arena('Space', 'space'),
        arena('Ground', 'ground'),
        ...filledRows({ Hand: [...hand, ...backs(side.hand.length - hand.length)] }),
        { ...this.pile('Resources', resources.cards), pile: `${resources.ready}/${resources.cards.length} ready` },
        {
          label: 'Deck',
          pile: String(side.deck.length),
          pieces: [...draws, ...backs(side.deck.length - draws.length)],
        },
        this.pile('Discard', side.discard),
      ],
    };
  }

  private card(id: string): CardDefinition {
    return this.cards.get(id) as CardDefinition;
  }

  private face(card: CardDefinition): Pick<Piece, 'name' | 'about'> {
    const about = this.texts.get(card) ?? {
      title: titleOf(card),
      details: cardDetails(card),
      text: describeAbilities(card),
    };
    this.texts.set(card, about);
    return { name: card.name, about };
  }

  private known(cards: readonly OwnedCardView[]): CardDefinition[] {
    return cards.flatMap((entry) => {
      const id = typeof entry === 'object' && entry !== null ? entry.card : entry;
      return id === null ? [] : [this.card(id)];
    });
  }

  private named(cards: readonly OwnedCardView[]): Piece[] {
    return chips(this.known(cards).map((card) => this.face(card)));
  }

  private pile(label: string, cards: readonly OwnedCardView[]): Row {
    return {
      label,
      pile: String(cards.length),
      pieces: [...this.named(cards), ...backs(cards.length - this.known(cards).length)],
    };
  }

  private attached({ upgrades = [], captives = [] }: Pick<PlayerView['base'], 'upgrades' | 'captives'>): Piece[] {
    const marked = (mark: string, cards: readonly OwnedCardView[]): Piece[] =>
      this.named(cards).map((chip) => ({ ...chip, name: `${mark} ${chip.name}` }));
    return [...marked('+', upgrades), ...marked('guards', captives)];
  }

  private inHand(card: CardDefinition): Piece {
    const { type, cost, power, hp, arena } = card;
    return {
      shape: 'card',
      ...this.face(card),
      lines: [`cost ${cost}`, type === 'unit' ? `${power}/${hp} ${arena}` : type],
    };
  }

  private base(base: PlayerView['base']): Piece {
    const lines = present([base.epicUsed && 'Epic Action used']);
    return { shape: 'card', ...this.face(this.card(base.card)), lines, attached: this.attached(base), tone: 'green' };
  }

  private leader({ card, exhausted, attached, flipped, epicUsed }: LeaderView): Piece {
    const lines = present([
      attached && 'now a Pilot',
      flipped && 'flipped',
      epicUsed && 'Epic Action used',
      exhausted && 'exhausted',
    ]);
    return { shape: 'card', ...this.face(this.card(card)), lines, tone: 'yellow', spent: exhausted };
  }

  /** `units` are all of its player's, in the view's order, which is the order in which the narration numbers them. */
  private unit(unit: UnitView, units: readonly UnitView[]): Piece {
    const { power, hp, damage, keywords, exhausted } = unit;
    const definitionOf = ({ card, copyOf }: UnitView): CardDefinition => this.card(copyOf ?? card);
    const definition = definitionOf(unit);
    const twins = units.filter((other) => definitionOf(other) === definition);
    const isLeader = definition.type === 'leader';
    return {
      shape: 'card',
      ...this.face(definition),
      name: `${nameAsUnit(definition)}${twins.length > 1 ? ` #${twins.indexOf(unit) + 1}` : ''}`,
      figure: `${power}/${hp}`,
      damage,
      lines: present([isLeader && 'leader', keywords.join(', '), exhausted && 'exhausted']),
      attached: this.attached(unit),
      tone: isLeader ? 'yellow' : 'blue',
      spent: exhausted,
    };
  }
}

function statusOf({ round, phase, question }: PositionView, viewer: number | null): string {
  const when = phase === 'setup' ? 'Setting up' : `Round ${round}, ${phase} phase`;
  if (question === undefined) return when;
  // Another's question could name a card that they go on to keep hidden.
  const isOpen = viewer === null || viewer === question.player - 1;
  return `${when}: p${question.player} must ${isOpen ? question.prompt : 'choose'}`;
}

export const unlimitedDrawing: Drawing = (rules, { content, decks }) => {
  const painter = new Painter(content as UnlimitedContent);
  return (state, viewer) => {
    const view = (rules as UnlimitedRules).view(state, viewer ?? ALL_SEEING);
    return {
      status: statusOf(view, viewer),
      areas: view.players.map((side, at) => painter.area(side, at, view.initiative === at + 1, decks[at].name)),
    };
  };
};
