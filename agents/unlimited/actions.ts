/** What each action of a turn is worth. Passing is worth 0. */
import { Keyword, Kind, Label } from '../../engine/unlimited/model.js';
import { MAX_OPTIONS, workspace } from '../../engine/unlimited/read-only.js';
import { fortifies, isUnique } from '../../engine/unlimited/rules/attributes.js';
import { extraOf, kindOf, Move } from '../../engine/unlimited/rules/moves.js';
import { fundsOf } from '../../engine/unlimited/rules/payment.js';
import { fitsOn, playsAsUpgrade, priceOf } from '../../engine/unlimited/rules/quote.js';
import { announced, Context, pointAt, useContext } from '../../engine/unlimited/state/context.js';
import { Counter, Id, Zone } from '../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../engine/unlimited/state/piles.js';
import { ambushWorth, attackWorth, sentinelWorth } from './combat.js';
import type { Notes } from './notes.js';
import { baseHp, canStillAttack, isLiving, isShielded, outlook, unitWorth, winsByEliminating } from './outlook.js';
import { DECISIVE, UNKNOWN_EFFECT, WEIGHTS } from './weights.js';

const s = workspace;

/** Past this many actions in a phase, an ability is probably being used in a loop. */
const BUSY_PHASE = 20;
/** Sums of prices are kept as bits of an integer. */
const MOST_FUNDS = 30;

/** The context in which a card that is not yet resolving is weighed. */
const weighing: Context = new Context(announced);
const prices: Int32Array = new Int32Array(MAX_OPTIONS);

function bestHost(notes: Notes, card: number): number {
  // What an upgrade does for a base is taken to be worth what it costs.
  if (fortifies(card)) return (WEIGHTS.ability + s.face[card].cost) * outlook.future;
  const { attached } = notes.ofFace(s.face[card]);
  let best = -DECISIVE;
  for (let at = 0; at < s.unitCount; at++) {
    if (fitsOn(card, s.units[at], outlook.me)) best = Math.max(best, attached(s.units[at]));
  }
  return best;
}

/** Playing a second copy of a unique unit defeats one of them. */
function displacedBy(card: number): number {
  for (let at = 0; at < s.unitCount && isUnique(card); at++) {
    const unit = s.units[at];
    if (s.controller[unit] === outlook.me && s.face[unit].titleId === s.face[card].titleId) return unitWorth(unit) + 1;
  }
  return 0;
}

/** What playing a card is worth, before its price. */
export function playWorth(notes: Notes, card: number, way: number): number {
  const face = s.face[card];
  const { whenPlayed } = notes.ofFace(face);
  const outer = useContext(pointAt(weighing, card, outlook.me));
  let worth = 0;
  for (let at = 0; at < whenPlayed.length; at++) worth += whenPlayed[at]();
  if (face.kind === Kind.Event) worth -= WEIGHTS.patience * (1 + face.cost) * outlook.future;
  else if (playsAsUpgrade(card, way)) worth += bestHost(notes, card);
  else {
    worth += unitWorth(card) - displacedBy(card) + (isShielded(card) ? WEIGHTS.shield * outlook.future : 0);
    if ((s.keywords[card] & Keyword.Ambush) !== 0) worth += ambushWorth(card);
    if ((s.keywords[card] & Keyword.Sentinel) !== 0) worth += sentinelWorth(card);
  }
  useContext(outer);
  return worth;
}

function canPilotAtOnce(leader: number): boolean {
  for (let at = 0; at < s.unitCount; at++) {
    if (canStillAttack(s.units[at]) && fitsOn(leader, s.units[at], outlook.me)) return true;
  }
  return false;
}

function useWorth(notes: Notes, holder: number, id: number): number {
  const { deploys } = s.catalog.abilities[id];
  if (deploys === 1) return WEIGHTS.deploy;
  if (deploys === 2) return WEIGHTS.deploy * (canPilotAtOnce(holder) ? 1.5 : 0.5);
  const action = notes.ofAction(id);
  const outer = useContext(pointAt(weighing, holder, outlook.me));
  const worth = action === null ? UNKNOWN_EFFECT : action.worth();
  useContext(outer);
  return s.actionsTaken[outlook.me] > BUSY_PHASE ? -1 : worth;
}

function blastWorth(): number {
  const { blastDamage } = s.format;
  let worth = 0;
  for (let player = 0; player < s.players; player++) {
    if (player === outlook.me || !isLiving(player)) continue;
    if (blastDamage >= baseHp(player)) return winsByEliminating(player, blastDamage) ? DECISIVE : -DECISIVE;
    worth += blastDamage * outlook.baseRate[player];
  }
  return (WEIGHTS.blast * worth) / outlook.opponents;
}

function initiativeWorth(): number {
  const { me, power, future } = outlook;
  if (s.players > 2) return future < 1 ? 0 : WEIGHTS.initiativeAtTable;
  const isRace = power[me] >= baseHp(1 - me) || power[1 - me] >= baseHp(me);
  return WEIGHTS.initiative + (isRace ? WEIGHTS.race : 0);
}

function counterWorth(counter: Counter): number {
  if (counter === Counter.Blast) return blastWorth();
  if (counter === Counter.Initiative) return initiativeWorth();
  return (WEIGHTS.plan * outlook.future * Math.min(4, sizeOf(outlook.me, Zone.Hand))) / 3;
}

function hasOnAttack(unit: number): boolean {
  const abilities = s.face[unit].allAbilities;
  for (let at = 0; at < abilities.length; at++) if (abilities[at].label === Label.OnAttack) return true;
  return false;
}

function actionWorth(notes: Notes, move: number, card: number): number {
  const kind = kindOf(move);
  if (kind === Move.Attack) return attackWorth(card, extraOf(move), 0) + (hasOnAttack(card) ? WEIGHTS.ability : 0);
  if (kind === Move.Play) return playWorth(notes, card, extraOf(move));
  if (kind === Move.Use) return useWorth(notes, card, extraOf(move));
  return kind === Move.Take ? counterWorth(extraOf(move)) : 0;
}

function priceOfAction(notes: Notes, move: number, card: number): number {
  if (kindOf(move) === Move.Play) return Math.max(0, priceOf(card, extraOf(move), Id.None, outlook.me, null));
  return kindOf(move) === Move.Use ? (notes.ofAction(extraOf(move))?.price ?? 0) : 0;
}

/** The most of `funds` that worthwhile actions can spend, leaving out those of one card. */
function mostSpent(scores: Float64Array, funds: number, except: number): number {
  let sums = 1;
  for (let at = 0; at < s.optionCount; at++) {
    if (prices[at] > 0 && prices[at] <= funds && scores[at] > 0 && s.optionCard[at] !== except)
      sums |= sums << prices[at];
  }
  return 31 - Math.clz32(sums & (2 ** (funds + 1) - 1));
}

const wasted: Float64Array = new Float64Array(MAX_OPTIONS);

/** Scores every listed action. */
export function scoreActions(notes: Notes, scores: Float64Array): void {
  const { optionMove, optionCard, optionCount } = s;
  const funds = Math.min(MOST_FUNDS, fundsOf(outlook.me));
  let best = 0;
  for (let at = 0; at < optionCount; at++) {
    const price = priceOfAction(notes, optionMove[at], optionCard[at]);
    // What cannot be paid in resources is paid in exploited units.
    scores[at] = actionWorth(notes, optionMove[at], optionCard[at]) - Math.max(0, price - funds);
    prices[at] = Math.min(price, funds);
  }
  const spendable = mostSpent(scores, funds, Id.None);
  for (let at = 0; at < optionCount; at++) {
    const buys = prices[at] > 0 && scores[at] > 0;
    wasted[at] = buys ? spendable - prices[at] - mostSpent(scores, funds - prices[at], optionCard[at]) : 0;
  }
  for (let at = 0; at < optionCount; at++) {
    scores[at] -= WEIGHTS.waste * wasted[at];
    if (kindOf(optionMove[at]) !== Move.Take && scores[at] > 0) best += scores[at];
  }
  // Taking a counter gives up all that is left to do in the phase, so it has to be worth more than the sum of that.
  for (let at = 0; at < optionCount && best > 0; at++) {
    if (kindOf(optionMove[at]) === Move.Take && scores[at] < best) scores[at] -= best;
  }
}
