/** Reads effects into functions that say what they would be worth, and notes what each of their choices is for. */
import { mentions, spell } from '../../engine/unlimited/language/phrases.js';
import type { Phrase } from '../../engine/unlimited/language/vocabulary.js';
import { type Amount, type Catalog, Kind } from '../../engine/unlimited/model.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { canAttack } from '../../engine/unlimited/rules/attack.js';
import { baseOf } from '../../engine/unlimited/rules/attributes.js';
import { cx } from '../../engine/unlimited/state/context.js';
import { Game, Id, Zone } from '../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../engine/unlimited/state/piles.js';
import { Aim, Picking, type Worth } from './aims.js';
import { bestAttack } from './combat.js';
import { change, damage, type EffectValue, heal, lead, SIMPLE_EFFECTS, shield } from './effect-values.js';
import { readChange } from './modifiers.js';
import { baseHarm, bodyWorth, isLiving, outlook } from './outlook.js';
import { conjunctsOf, expanded, type Probes } from './probes.js';
import { DECISIVE, UNKNOWN_EFFECT, WEIGHTS } from './weights.js';

const s = workspace;

/** What the questions that one effect asks are for. */
export class Purpose {
  /** One for each choice of cards, in order. */
  readonly aims: Aim[] = [];
  modes: readonly Worth[] = [];
  /** The worth of choosing a player. */
  forPlayer: ((player: number) => number) | null = null;
  /** All that follows from accepting the "you may" that the effect stands in. */
  offer: Worth | null = null;
}

const ONE: Amount = () => 1;
const NOTHING: Worth = () => 0;
/** How much of its worth an effect keeps if its condition cannot be foreseen, or if it waits for an event. */
const EVEN_ODDS = 0.5;

const PICKINGS: Readonly<Record<string, Picking>> = {
  a: Picking.Must,
  exactly: Picking.Must,
  shares: Picking.Must,
  upTo: Picking.May,
  anyNumber: Picking.May,
  sharesUpTo: Picking.May,
  atRandom: Picking.Random,
};

/** Points to the player concerned, for each one of the effect's number if it has one. */
const GAINS: Readonly<Record<string, number>> = {
  draw: WEIGHTS.card,
  pay: -0.3,
  readyResource: 0.5,
  exhaustResource: -0.4,
  createCredit: 0.8,
  defeatCredit: -0.8,
  gainForce: 0.8,
  useForce: -0.6,
  deploy: 5,
  flip: 0.5,
  instead: 3,
  prevent: 1,
  disclose: 0,
  shuffle: 0,
  nothing: 0,
  winGame: DECISIVE,
  loseGame: -DECISIVE,
};

function sum(parts: readonly Worth[]): Worth {
  const used = parts.filter((part) => part !== NOTHING);
  return used.length === 0 ? NOTHING : used.reduce((first, second) => () => first() + second());
}

/** The better of two for "you", who may be an opponent. */
function preferred(first: number, second: number): number {
  return cx.you === outlook.me ? Math.max(first, second) : Math.min(first, second);
}

function gain(points: number): Worth {
  return () => outlook.favour[cx.you] * points;
}

/** Reads one card's effects. */
export class Reader {
  /** By the effect's spelling, since the rules may have compiled another copy of the phrase. */
  readonly purposes: Map<string, Purpose> = new Map();
  /** What `it` and each variable stand for. */
  private readonly names: Map<string, Aim> = new Map();
  private offer: { worth: Worth } | null = null;
  private purpose: Purpose = new Purpose();

  constructor(
    private readonly catalog: Catalog,
    private readonly probes: Probes,
  ) {}

  effect(given: Phrase): Worth {
    const phrase = expanded(given);
    const { offer, purpose: outer } = this;
    this.purpose = new Purpose();
    this.purpose.offer = offer === null ? null : () => offer.worth();
    const spelling = spell(phrase);
    if (!this.purposes.has(spelling)) this.purposes.set(spelling, this.purpose);
    const worth = this.control(phrase) ?? this.onCards(phrase) ?? this.onPlayers(phrase);
    this.purpose = outer;
    return worth;
  }

  effects(phrases: readonly Phrase[]): Worth {
    return sum(phrases.map((phrase) => this.effect(phrase)));
  }

  private control(phrase: Phrase): Worth | null {
    const { word, args } = phrase;
    const last = args[args.length - 1];
    switch (word.name) {
      case 'may':
        return this.optional(last[0]);
      case 'if': {
        const holds = this.probes.condition(args[0][0]);
        const [then, otherwise] = [this.effects(args[1]), this.effects(args[2])];
        if (holds !== null) return () => (holds() ? then() : otherwise());
        return () => EVEN_ODDS * (then() + otherwise());
      }
      case 'ifYouDo': {
        const then = this.effects(args[0]);
        this.effects(args[1]);
        return then;
      }
      case 'chooseOne':
      case 'chooseNew':
      case 'chooseTwo': {
        const { purpose } = this;
        purpose.modes = last.map((mode) => this.effect(mode));
        const best = purpose.modes.reduce((first, second) => () => preferred(first(), second()), gain(-DECISIVE));
        return word.name === 'chooseTwo' ? () => 1.5 * best() : best;
      }
      case 'as': {
        const body = this.effects(last);
        return this.overPlayers(args[0][0], (player) => {
          const { you } = cx;
          cx.you = player;
          const worth = body();
          cx.you = you;
          return worth;
        });
      }
      case 'forEach':
        return sum([this.aimAt(args[0][0], true)[1], this.effects(last)]);
      case 'repeat': {
        const [times, body] = [this.probes.amount(args[0][0]), this.effects(last)];
        return () => times(Id.None) * body();
      }
    }
    if (!word.params.at(-1)?.startsWith('effect')) return null;
    const body = this.effects(last);
    return word.name === 'ifYouDont' || word.params[0] === 'event' ? () => EVEN_ODDS * body() : body;
  }

  private optional(body: Phrase): Worth {
    const outer = this.offer;
    const offer = { worth: NOTHING };
    this.offer = offer;
    offer.worth = this.effect(body);
    this.offer = outer;
    return () => preferred(0, offer.worth());
  }

  private onCards(phrase: Phrase): Worth | null {
    const { word, args } = phrase;
    const [[first] = [], [second] = [], [third] = []] = args;
    switch (word.name) {
      case 'damage':
      case 'unpreventableDamage':
        return this.act(second, damage(this.amountFor(first, second)));
      case 'deals': {
        const dealt = second.word.name === 'power' ? () => 4 : this.amountFor(second, third);
        return sum([this.act(first, lead, 0), this.act(third, damage(dealt))]);
      }
      case 'heal':
        return this.act(second, heal(this.amountFor(first, second)));
      case 'giveTokens':
        return this.act(third, this.tokens(this.amountFor(first, third), String(second.value)));
      case 'captures':
        return sum([this.act(first, lead, 0), this.act(second, SIMPLE_EFFECTS.defeat[0])]);
      case 'attach':
        return sum([this.act(first, lead, 0), this.act(second, shield)]);
      case 'attack':
        return this.attack(phrase);
      case 'play':
        this.names.delete('it');
        return this.play(phrase);
      case 'choose':
      case '<test=>':
      case '<test+=>': {
        const [aim, worth] = this.aimAt(first, false);
        if (phrase.value !== undefined) this.names.set(String(phrase.value), aim);
        return worth;
      }
    }
    if (word.params[1] === 'modifier*') {
      const lasts = word.name === 'forGame' || word.name === 'whileInPlay';
      return this.act(first, change(readChange(this.probes, args[1]), lasts));
    }
    if (!Object.hasOwn(SIMPLE_EFFECTS, word.name)) return null;
    const [effect, inPile] = SIMPLE_EFFECTS[word.name];
    if (first === undefined) return () => effect(cx.self);
    return this.act(first, effect, ['look', 'reveal'].includes(word.name) ? 0 : UNKNOWN_EFFECT, inPile);
  }

  /** Divided points are weighed as if all went to one card. */
  private amountFor(amount: Phrase, cards: Phrase): Amount {
    const isShared = amount.word.name === 'share' && cards.word.name.startsWith('shares');
    return this.probes.amount(isShared ? cards.args[0][0] : amount);
  }

  private tokens(count: Amount, name: string): EffectValue {
    const token = this.catalog.faces.find(({ isToken, definition }) => isToken && definition.name === name);
    const [power, hp] = [token?.upgradePower ?? 0, token?.upgradeHp ?? 0];
    if (power === 0 && hp === 0) return shield;
    return change({ power: (unit) => power * count(unit), hp: (unit) => hp * count(unit), other: 0 }, true);
  }

  /** An attack by a ready unit is worth only what the effect adds, since the unit could have attacked anyway. */
  private attack({ args: [[attackers], terms] }: Phrase): Worth {
    const { power, other } = readChange(this.probes, terms);
    const isFree = terms.some((term) => mentions(term, 'evenIfExhausted'));
    const unitsOnly = terms.some((term) => mentions(term, 'against') || mentions(term, 'cantAttackBases'));
    const choice = new Aim(null, Picking.Must, ONE, 0);
    choice.effects.push((unit) => bestAttack(unit, power(unit), unitsOnly));
    this.purpose.aims.push(choice);
    const added = new Aim(this.probes.cards(attackers), Picking.May, ONE, 0);
    added.typical = UNKNOWN_EFFECT;
    added.effects.push((unit) => {
      if (s.controller[unit] !== outlook.me || !canAttack(unit, isFree)) return 0;
      const anyway = canAttack(unit, false) ? Math.max(0, bestAttack(unit, 0, false)) : 0;
      return choice.worthOf(unit) - anyway + 0.5 * Math.max(0, other) + 0.3;
    });
    this.names.delete('it');
    return () => added.worth();
  }

  /** A play from hand is worth its discount, and one from elsewhere a card besides. */
  private play(phrase: Phrase): Worth {
    const saved = mentions(phrase, 'free') ? 3 : 1;
    if (!mentions(phrase, 'inHand')) return gain(saved + WEIGHTS.card);
    return () => (sizeOf(cx.you, Zone.Hand) > 0 ? outlook.favour[cx.you] * saved : 0);
  }

  private act(cards: Phrase, effect: EffectValue, typical: number = UNKNOWN_EFFECT, inPile: number = 0): Worth {
    const [aim, worth] = this.aimAt(cards, false);
    aim.effects.push(effect);
    // Cards that go from one place in a deck to another are no loss.
    aim.typical += aim.pile === 0 ? typical : mentions(cards, 'top') && inPile < 0 ? 0 : aim.pile * inPile;
    return worth;
  }

  /** Cards that were named before are counted where they were chosen, and so add no worth here. */
  private aimAt(given: Phrase, namesIt: boolean): [Aim, Worth] {
    const phrase = expanded(given);
    const { word, args } = phrase;
    if (word.name === 'chosenBy') return this.aimAt(args[1][0], namesIt);
    const picking = Object.hasOwn(PICKINGS, word.name) ? PICKINGS[word.name] : Picking.All;
    const test = picking === Picking.All ? phrase : args[args.length - 1][0];
    const parts = conjunctsOf(test);
    if (picking === Picking.All) {
      const named = parts.map((part) => this.names.get(String(part.value ?? part.word.name))).find(Boolean);
      if (named !== undefined) return [named, NOTHING];
    }
    const counted = args.length === 2 && picking !== Picking.All && !word.name.startsWith('shares');
    const count = counted ? this.probes.amount(args[0][0]) : word.name === 'anyNumber' ? () => 3 : ONE;
    const pile = parts.find((part) => this.probes.isPile(part));
    const isTheirs = pile?.args.flat().some((arg) => arg.word.kind === 'players' && arg.word.name !== 'you');
    const aim = new Aim(this.probes.cards(test), picking, count, pile === undefined ? 0 : isTheirs ? -1 : 1);
    if (picking !== Picking.All && picking !== Picking.Random) this.purpose.aims.push(aim);
    if (picking !== Picking.All || namesIt) this.names.set('it', aim);
    if (word.name !== 'baseOf' || aim.cards !== null) return [aim, () => aim.worth()];
    return [aim, this.overPlayers(args[0][0], (player) => aim.worthOf(baseOf(player)))];
  }

  private onPlayers(phrase: Phrase): Worth {
    const { word, args } = phrase;
    const argument = (kind: string): Phrase | undefined => args.flat().find((arg) => arg.word.kind === kind);
    const [number, players] = [argument('number'), argument('players')];
    const count = number === undefined ? ONE : this.probes.amount(number);
    if (word.name.startsWith('<')) return NOTHING;
    if (word.name === 'indirect') {
      return this.overPlayers(players, (player) => 0.8 * baseHarm(player, count(Id.None)));
    }
    if (word.name === 'create') {
      const name = argument('text')?.value;
      const token = this.catalog.faces.find((face) => face.isToken && face.definition.name === name);
      this.names.delete('it');
      if (token?.kind !== Kind.Unit) return gain(UNKNOWN_EFFECT);
      return () => outlook.favour[cx.you] * outlook.future * count(Id.None) * bodyWorth(token.power, token.hp, token);
    }
    if (!Object.hasOwn(GAINS, word.name)) return gain(UNKNOWN_EFFECT);
    const points = GAINS[word.name];
    return this.overPlayers(players, (player) => outlook.favour[player] * points * count(Id.None));
  }

  /** Adds up over the players named, or takes the best where they are chosen. Those unforeseen are an opponent. */
  private overPlayers(given: Phrase | undefined, worthFor: (player: number) => number): Worth {
    if (given === undefined) return () => worthFor(cx.you);
    const phrase = expanded(given);
    const isChosen = phrase.word.name === 'oneOf' || phrase.word.name === 'anyOf';
    if (isChosen) this.purpose.forPlayer = worthFor;
    const known = this.probes.players(isChosen ? phrase.args[0][0] : phrase);
    const among = known ?? (() => s.game[Game.Living] & ~(1 << cx.you));
    const takesOne = isChosen || known === null;
    return () => {
      let worth = Number.NaN;
      for (let player = 0, players = among(); players >> player !== 0; player++) {
        if (((players >> player) & 1) === 0 || !isLiving(player)) continue;
        const one = worthFor(player);
        worth = Number.isNaN(worth) ? one : takesOne ? preferred(worth, one) : worth + one;
      }
      return Number.isNaN(worth) ? 0 : worth;
    };
  }
}
