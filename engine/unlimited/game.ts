/**
 * Star Wars: Unlimited, and its Twin Suns format, to the Comprehensive Rules v8.0 (cited as CR).
 * `docs/unlimited.md` lists what is assumed where they are silent.
 */
import { InputError } from '../core/errors.js';
import type { Random } from '../core/random.js';
import {
  GAME_OVER,
  type GameDefinition,
  type GameSetup,
  type Observer,
  type Rules,
  type Struct,
  UNSEEN_MOVE,
} from '../core/rules.js';
import type { OptionTable } from '../core/spec.js';
import type { ClosedLists } from './closed-lists/likely-lists.js';
import {
  type CardDefinition,
  closesLists,
  type Decklist,
  idsIn,
  needsToken,
  type UnlimitedContent,
} from './definitions.js';
import type { Format } from './model.js';
import { optionText } from './move-text.js';
import { bitCount, release } from './rules/card-sets.js';
import { resumeTopFrame } from './rules/frames.js';
import { checkInvariants } from './rules/invariants.js';
import { answer, listOptions, openQuestion, reopen, resume, runToDecision } from './rules/machine.js';
import { kindOf, Move } from './rules/moves.js';
import { noteChange, refresh } from './rules/refresh.js';
import { startGame } from './rules/round.js';
import { redeal, reseedStreams, reshuffleUnseen } from './rules/sampling.js';
import { layOut, seedStreams } from './rules/set-up.js';
import { catalogOf, createSeating } from './seating.js';
import { Game, Zone } from './state/fields.js';
import { knows } from './state/knowledge.js';
import { keepSnapshot, restoreSnapshot } from './state/snapshots.js';
import {
  checkFlushed,
  copyIn,
  enter,
  flush,
  foldIntoStamp,
  GAME_WORD,
  holds,
  isHere,
  MAX_OPTIONS,
  packer,
  type Seating,
  store,
  storeAfresh,
  storeDeal,
  storeLater,
  workspace,
} from './state/workspace.js';
import { storedOption } from './stored-moves.js';
import { type PositionView, viewOf } from './view.js';

const s = workspace;

/** These know a struct by its stamp, so it must be one that only the rules have changed. Users get `safe`. */
export class UnlimitedRules implements Rules {
  readonly players: number;
  readonly size: number;
  readonly maxMoves: number = MAX_OPTIONS;
  readonly hiddenInformation: boolean = true;
  /** `first_player` and `eliminator` count from 0; the eliminator is -1 if no player eliminated another. */
  readonly factNames: readonly string[] = ['rounds', 'first_player', 'eliminator', 'winners'];

  constructor(
    readonly name: string,
    readonly seating: Seating,
    readonly safe?: Rules,
    readonly closedLists?: ClosedLists,
  ) {
    this.players = seating.capacity.players;
    this.size = seating.packing.size;
  }

  /** Makes `state` the position that the functions of `rules/` read. */
  open(state: Struct): void {
    if (s.seating !== this.seating || !isHere(state)) this.load(state);
  }

  private load(state: Struct): void {
    enter(this.seating);
    checkFlushed(state);
    if (restoreSnapshot(state)) {
      resume();
      return;
    }
    packer.unpack(state);
    reopen();
  }

  /** Opens `state`, and makes sure that the answers to its question are listed. */
  protected list(state: Struct): void {
    this.open(state);
    if (s.listed) return;
    listOptions();
    keepSnapshot();
  }

  setUp(state: Struct, seed: string, observer?: Observer): void {
    layOut(this.seating);
    release(0);
    seedStreams(seed);
    if (observer !== undefined) s.log = [];
    startGame(false);
    runToDecision();
    storeDeal(state);
    if (observer !== undefined) tell(observer);
  }

  actor(state: Struct): number {
    return (state[GAME_WORD] << 16) >> 16;
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    this.list(state);
    const { optionMove, optionCount } = s;
    for (let at = 0; at < optionCount; at++) moves[at] = optionMove[at];
    return optionCount;
  }

  /** The index of a legal move among the listed answers. */
  indexOf(state: Struct, move: number): number {
    this.list(state);
    const { optionMove, optionCount } = s;
    for (let at = 0; at < optionCount; at++) if (optionMove[at] === move) return at;
    throw new Error(`${move} is not a legal move here`);
  }

  step(state: Struct, move: number, observer?: Observer): void {
    const index = this.indexOf(state, move);
    flush();
    foldIntoStamp(move);
    if (observer !== undefined) s.log = [];
    answer(index);
    store(state);
    if (observer !== undefined) tell(observer);
  }

  advance(state: Struct, move: number): void {
    const index = this.indexOf(state, move);
    if (s.behind !== state) flush();
    foldIntoStamp(move);
    answer(index);
    storeLater(state);
  }

  flush(): void {
    // A struct is flushed in order to be copied, and each copy will start from here.
    if (s.behind !== null && s.listed) keepSnapshot();
    flush();
  }

  playOut(state: Struct, random: Random): void {
    this.open(state);
    if (s.behind !== state) flush();
    while (s.game[Game.Actor] !== GAME_OVER) {
      listOptions();
      const index = random.below(s.optionCount);
      foldIntoStamp(s.optionMove[index]);
      answer(index);
    }
    store(state);
  }

  scores(state: Struct, scores: Float64Array): void {
    this.open(state);
    const winners = s.game[Game.Winners];
    for (let player = 0; player < this.players; player++)
      scores[player] = ((winners >> player) & 1) / bitCount(winners);
  }

  unfinished(state: Struct): boolean {
    this.open(state);
    return s.game[Game.Unfinished] !== 0;
  }

  facts(state: Struct, facts: Int32Array): void {
    this.open(state);
    facts[0] = s.game[Game.Round];
    facts[1] = s.game[Game.FirstPlayer];
    facts[2] = s.game[Game.Eliminator];
    facts[3] = bitCount(s.game[Game.Winners]);
  }

  view(state: Struct, player: number): PositionView {
    this.open(state);
    return viewOf(player);
  }

  sample(state: Struct, player: number, random: Random, into: Struct): void {
    this.openToChange(state);
    redeal(player, random);
    storeChanged(into);
  }

  reseed(state: Struct, random: Random, into: Struct): void {
    this.openToChange(state);
    reseedStreams(random);
    storeChanged(into);
  }

  /** The same position with other luck to come: the cards that nobody has seen are in a new order, and the generators are fresh. */
  reshuffle(state: Struct, random: Random, into: Struct): void {
    this.openToChange(state);
    reshuffleUnseen(random);
    storeChanged(into);
  }

  /** Listing leaves a snapshot, from which the next sample starts. */
  private openToChange(state: Struct): void {
    if (this.actor(state) === GAME_OVER) this.open(state);
    else this.list(state);
    this.flush();
  }

  seenMove(state: Struct, move: number, watcher: number): number {
    if (kindOf(move) !== Move.Card) return move;
    const card = s.optionCard[this.indexOf(state, move)];
    if (card < s.firstCard || watcher === s.game[Game.Actor]) return move;
    return isFaceUp(card) && knows(watcher, card) ? move : UNSEEN_MOVE;
  }

  moveText(state: Struct, move: number): string {
    return optionText(this.indexOf(state, move), openQuestion());
  }

  storedMove(state: Struct, text: string): number | undefined {
    this.open(state);
    listOptions();
    return storedOption(text, openQuestion());
  }

  checkInvariants(state: Struct): void {
    this.open(state);
    checkInvariants();
  }
}

/** These go by all that a struct holds, and leave none behind the workspace. */
class SafeUnlimitedRules extends UnlimitedRules {
  override open(state: Struct): void {
    if (holds(this.seating, state)) return;
    copyIn(this.seating, state);
    reopen();
  }

  protected override list(state: Struct): void {
    this.open(state);
    listOptions();
  }

  override advance(state: Struct, move: number): void {
    this.step(state, move);
  }
}

/** Hidden cards have changed places, which alters figures only as any move between piles does. */
function storeChanged(into: Struct): void {
  s.listed = false;
  resumeTopFrame();
  noteChange();
  if (s.stale) refresh();
  storeAfresh(into);
}

/** The observer hears once the step is over, so that it may itself use the rules. */
function tell(observer: Observer): void {
  const events = s.log ?? [];
  s.log = null;
  for (const event of events) observer(event);
}

function isFaceUp(card: number): boolean {
  return s.zone[card] === Zone.Discard || s.zone[card] === Zone.Captive;
}

const COMMON_OPTIONS: OptionTable = {
  initiative: {
    type: 'choice',
    choices: ['choice', 'random', 'first'],
    default: 'choice',
    summary: 'who starts with it: as a random player chooses, a random player, or the first seat',
  },
  maxRounds: { type: 'integer', min: 1, max: 1000, default: 100, summary: 'rounds after which a game is unfinished' },
  room: {
    type: 'integer',
    min: 1,
    max: 3,
    default: 1,
    summary: 'multiplies the size of the tables of units, triggers and effects',
  },
  lists: {
    type: 'text',
    summary: "open (the default); closed, so that players guess each other's lists; or a folder of the likely ones",
  },
  cards: { type: 'text', summary: 'a file of cards to add or override' },
  aliases: { type: 'text', summary: 'a file that says which card each promotional number is' },
  format: {
    type: 'choice',
    choices: ['premier', 'eternal', 'twin-suns', 'limited'],
    summary: 'warn of decks that are not legal in this',
  },
};

const TWIN_SUNS_OPTIONS: OptionTable = {
  ...COMMON_OPTIONS,
  blastDamage: {
    type: 'integer',
    min: 0,
    max: 100,
    default: 1,
    summary: 'damage that the blast counter deals to each enemy base',
  },
  eliminationHeal: { type: 'integer', min: 0, max: 100, default: 5, summary: 'damage healed for eliminating a player' },
};

function createRules({ game, options, decks, content }: GameSetup): UnlimitedRules {
  const format: Format = {
    twinSuns: game === 'twin-suns',
    blastDamage: Number(options.blastDamage ?? 0),
    eliminationHeal: Number(options.eliminationHeal ?? 0),
    maxRounds: Number(options.maxRounds),
    initiative: options.initiative as Format['initiative'],
  };
  const { cards: known, onlySeated, closedLists } = content as UnlimitedContent;
  if (closesLists(options.lists) && closedLists === undefined) {
    throw new InputError('This command plays only with open lists, so leave the option "lists" out.');
  }
  const seated = new Set(idsIn(decks as readonly Decklist[]));
  const held = known.filter(({ id }) => seated.has(id));
  const isNeeded = (card: CardDefinition): boolean =>
    seated.has(card.id) || (card.type === 'token' && needsToken(held, card));
  const cards = onlySeated ? known.filter(isNeeded) : known;
  const catalog = catalogOf(cards, closedLists !== undefined);
  return rulesAt(game, createSeating(catalog, decks as readonly Decklist[], format, Number(options.room)), closedLists);
}

export function rulesAt(game: string, seating: Seating, closedLists?: ClosedLists): UnlimitedRules {
  return new UnlimitedRules(game, seating, new SafeUnlimitedRules(game, seating, undefined, closedLists), closedLists);
}

export const unlimited = {
  name: 'unlimited',
  summary: 'Star Wars: Unlimited, for two players',
  options: COMMON_OPTIONS,
  decks: { min: 2, max: 2 },
  create: createRules,
} satisfies GameDefinition;

export const twinSuns = {
  name: 'twin-suns',
  summary: 'the Twin Suns format of Star Wars: Unlimited, for two to four players',
  options: TWIN_SUNS_OPTIONS,
  decks: { min: 2, max: 4 },
  create: createRules,
} satisfies GameDefinition;
