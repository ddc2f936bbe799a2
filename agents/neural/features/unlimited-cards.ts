/** An Unlimited card as numbers: its type, figures and keywords, and the kinds of thing that its text does. Never its name. */
import { phrasesOf } from '../../../engine/unlimited/language/card-compiler.js';
import type { Phrase } from '../../../engine/unlimited/language/vocabulary.js';
import { AbilityKind, type Face, Label } from '../../../engine/unlimited/model.js';
import { hasStatus, isInSpace, isUnit, powerOf, remainingHp } from '../../../engine/unlimited/rules/attributes.js';
import { Status } from '../../../engine/unlimited/state/fields.js';
import { workspace } from '../../../engine/unlimited/state/workspace.js';
import { bucketOf, EMPTY_HASH, hashText } from './hashing.js';

const s = workspace;

export const enum Card {
  /** One for each `Kind`. */
  Kind = 0,
  Cost = 6,
  Power,
  Hp,
  Space,
  Unique,
  /** One for each `Label` but `None`. */
  Labels,
  Constant = 15,
  Action,
  Friendly,
  InPlay,
  Ready,
  Damage,
  Upgrades,
  /** One for each bit of `Keyword`. */
  Keywords,
  /** The effect words of its text, hashed. */
  Effects = 38,
  Length = 70,
}

/** Costs, power, HP and counts are divided by this. */
export const FEW = 5;
export const EFFECT_BUCKETS: number = Card.Length - Card.Effects;

/** Marks, from `out[at]`, each effect that a phrase holds, however deeply. */
export function markEffects(phrase: Phrase, out: Float32Array, at: number): void {
  const { word, args, expansion } = phrase;
  if (word.kind === 'effect') out[at + bucketOf(hashText(EMPTY_HASH, word.name), EFFECT_BUCKETS)] = 1;
  for (const inner of expansion === undefined ? args.flat() : [expansion]) markEffects(inner, out, at);
}

/** The inputs of a face's text that are 1. */
const marksByFace: WeakMap<Face, readonly number[]> = new WeakMap();

function marksOf(face: Face): readonly number[] {
  const known = marksByFace.get(face);
  if (known !== undefined) return known;
  const row = new Float32Array(Card.Length);
  row[Card.Kind + face.kind] = 1;
  row[Card.Unique] = Number(face.unique);
  for (const { label, kind } of face.allAbilities) {
    if (label !== Label.None) row[Card.Labels + label - 1] = 1;
    if (kind === AbilityKind.Constant) row[Card.Constant] = 1;
    if (kind === AbilityKind.Action) row[Card.Action] = 1;
  }
  for (const line of phrasesOf(face.definition)) markEffects(line, row, Card.Effects);
  const marks = [...row.keys()].filter((input) => row[input] === 1);
  marksByFace.set(face, marks);
  return marks;
}

/** Adds a card or object of the open position, as `me` sees it, to the row at `out[at]`. The caller checks that they may. */
export function addCard(id: number, me: number, weight: number, out: Float32Array, at: number): void {
  const face = s.face[id];
  const fights = isUnit(id) && id < s.firstCard;
  for (const input of marksOf(face)) out[at + input] += weight;
  out[at + Card.Cost] += (weight * face.cost) / FEW;
  out[at + Card.Power] += (weight * (fights ? powerOf(id) : face.power || face.upgradePower)) / FEW;
  out[at + Card.Hp] += (weight * (fights ? remainingHp(id) : face.hp || face.upgradeHp)) / FEW;
  if (fights ? isInSpace(id) : face.inSpace) out[at + Card.Space] += weight;
  if (s.controller[id] === me) out[at + Card.Friendly] += weight;
  for (let keywords = fights ? s.keywords[id] : face.front.keywords; keywords !== 0; keywords &= keywords - 1) {
    out[at + Card.Keywords + 31 - Math.clz32(keywords & -keywords)] += weight;
  }
  if (id >= s.firstCard) return;
  out[at + Card.InPlay] += weight;
  if (!hasStatus(id, Status.Exhausted)) out[at + Card.Ready] += weight;
  out[at + Card.Damage] += (weight * s.damage[id]) / FEW;
  if (fights) out[at + Card.Upgrades] += weight * s.upgrades[id];
}
