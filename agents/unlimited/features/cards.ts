/** An Unlimited card as numbers: its type, figures and keywords, and the kinds of thing that its text does. Never its name. */
import { phrasesOf } from '../../../engine/unlimited/language/card-compiler.js';
import type { Phrase } from '../../../engine/unlimited/language/vocabulary.js';
import { AbilityKind, type Face, Kind, Label, type Side } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { isInSpace, powerOf, remainingHp } from '../../../engine/unlimited/rules/attributes.js';
import { Zone } from '../../../engine/unlimited/state/fields.js';

const s = workspace;

/** Costs, power, HP and counts are divided by this. */
export const FEW = 5;

export const enum Effect {
  Damage,
  Removal,
  Return,
  Heal,
  Token,
  Create,
  Draw,
  Discard,
  Ramp,
  Exhaust,
  Attack,
  Change,
  Play,
  Indirect,
  Force,
  Mill,
  /** It harms every card of some kind, and not one that is chosen. */
  Sweep,
  /** It defeats or damages a card of its own side. */
  Sacrifice,
  /** The most damage that it names. */
  Amount,
  Length,
}

const WORDS: readonly (readonly [Effect, string])[] = [
  [Effect.Damage, 'damage deals unpreventableDamage divideDamage weakness'],
  [Effect.Removal, 'defeat captures takeControl exchangeControl bury'],
  [Effect.Return, 'toHand rescue'],
  [Effect.Heal, 'heal healAll prevent'],
  [Effect.Token, 'giveTokens experience shield advantage duplicateToken'],
  [Effect.Create, 'create'],
  [Effect.Draw, 'draw drawCards fetch search searchDeck'],
  [Effect.Discard, 'discard discards'],
  [Effect.Ramp, 'toResources toReadyResources createCredit readyResource nextPlay'],
  [Effect.Exhaust, 'exhaust exhaustResource'],
  [Effect.Attack, 'attack ready'],
  [Effect.Change, 'forPhase forRound forAttack forGame give'],
  [Effect.Play, 'play'],
  [Effect.Indirect, 'indirect'],
  [Effect.Force, 'gainForce useForce'],
  [Effect.Mill, 'mill'],
];
const EFFECT_OF_WORD: ReadonlyMap<string, Effect> = new Map(
  WORDS.flatMap(([effect, words]) => words.split(' ').map((word): [string, Effect] => [word, effect])),
);

export const enum Card {
  /** One for each of unit, event, upgrade and leader. */
  Kind = 0,
  Cost = 4,
  Power,
  Hp,
  Space,
  Unique,
  /** When Played, On Attack and When Defeated. */
  Labels,
  OtherTrigger = 12,
  Constant,
  Action,
  Effects,
  /** One for each bit of `Keyword` but Fortify. */
  Keywords = Effects + Effect.Length,
  Length = Keywords + 16,
}

/** The bits of `Keyword` that have an input. Stored models fix how many there are. */
const INPUT_KEYWORDS = (1 << (Card.Length - Card.Keywords)) - 1;

/** Numbers of which most are zero. */
export interface Sparse {
  readonly inputs: Uint8Array;
  readonly amounts: Float32Array;
}

export function sparse(row: Float32Array): Sparse {
  const inputs = Uint8Array.from([...row.keys()].filter((input) => row[input] !== 0));
  return { inputs, amounts: Float32Array.from(inputs, (input) => row[input]) };
}

export function addSparse({ inputs, amounts }: Sparse, weight: number, out: Float32Array, at: number): void {
  for (let index = 0; index < inputs.length; index++) out[at + inputs[index]] += weight * amounts[index];
}

function wordsIn({ word, args }: Phrase): string[] {
  return [word.name, ...args.flat().flatMap(wordsIn)];
}

function markHarm({ args }: Phrase, out: Float32Array, at: number): void {
  const amount = args.flat().find(({ word }) => word.kind === 'number');
  const victims = args.flat().findLast(({ word }) => word.kind === 'test');
  const words = victims === undefined ? [] : wordsIn(victims);
  const isChosen = words.some((word) => /^(a|exactly|upTo|anyNumber|shares.*|it|this|atRandom|chosenBy)$/.test(word));
  if (typeof amount?.value === 'number')
    out[at + Effect.Amount] = Math.max(out[at + Effect.Amount], Math.min(2, amount.value / FEW));
  if (words.includes('unit') && !isChosen) out[at + Effect.Sweep] = 1;
  if (words.includes('friendly')) out[at + Effect.Sacrifice] = 1;
}

/** Marks, from `out[at]`, each kind of effect that a phrase holds, however deeply. */
export function markEffects(phrase: Phrase, out: Float32Array, at: number): void {
  const { word, args, expansion } = phrase;
  const effect = word.kind === 'effect' || word.kind === 'ability' ? EFFECT_OF_WORD.get(word.name) : undefined;
  if (effect !== undefined) out[at + effect] = 1;
  if (effect === Effect.Damage || effect === Effect.Removal || effect === Effect.Indirect) markHarm(phrase, out, at);
  for (const inner of expansion === undefined ? args.flat() : [expansion]) markEffects(inner, out, at);
}

function markAbilities({ abilities }: Side, row: Float32Array): void {
  for (const { label, kind } of abilities) {
    if (label !== Label.None && label !== Label.Bounty) row[Card.Labels + label - 1] = 1;
    else if (kind === AbilityKind.Trigger) row[Card.OtherTrigger] = 1;
    else if (kind === AbilityKind.Constant || kind === AbilityKind.PlayRule) row[Card.Constant] = 1;
    else if (kind === AbilityKind.Action) row[Card.Action] = 1;
  }
}

/** `lines` are those of its text that apply. */
function textRow(face: Face, side: Side, lines: readonly Phrase[]): Sparse {
  const row = new Float32Array(Card.Length);
  if (face.kind <= Kind.Leader) row[Card.Kind + face.kind] = 1;
  row[Card.Cost] = face.cost / FEW;
  row[Card.Unique] = Number(face.unique);
  markAbilities(side, row);
  for (const line of lines) markEffects(line, row, Card.Effects);
  return sparse(row);
}

function isSpentOnPlay({ word, args }: Phrase): boolean {
  return word.name === '<when>' && args[0][0].word.name === 'whenPlayed';
}

/** What the text of each of a match's cards says, worked out once. */
export class CardTexts {
  /** By face index: as a card or an undeployed leader, and as a unit in play. */
  readonly whole: Sparse[] = [];
  readonly inPlay: Sparse[] = [];

  constructor(faces: readonly Face[]) {
    for (const face of faces) {
      const lines = phrasesOf(face.definition);
      const isDeployed = ({ word }: Phrase): boolean => word.name === 'deployed';
      const isLeader = face.kind === Kind.Leader;
      const lasting = lines.filter((line) => (isLeader ? isDeployed(line) : !isSpentOnPlay(line)));
      this.whole.push(
        textRow(
          face,
          face.front,
          lines.filter((line) => !isDeployed(line)),
        ),
      );
      this.inPlay.push(textRow(face, isLeader ? face.deployed : face.front, lasting));
    }
  }

  /** Adds a card or object of the open position to the row at `out[at]`. The caller checks that the viewer knows it. */
  add(id: number, weight: number, out: Float32Array, at: number): void {
    const face = s.face[id];
    const fights = s.zone[id] === Zone.Unit;
    addSparse((fights ? this.inPlay : this.whole)[face.index], weight, out, at);
    out[at + Card.Power] += (weight * (fights ? powerOf(id) : face.power || face.upgradePower)) / FEW;
    out[at + Card.Hp] += (weight * (fights ? remainingHp(id) : face.hp || face.upgradeHp)) / FEW;
    if (fights ? isInSpace(id) : face.inSpace) out[at + Card.Space] += weight;
    for (
      let keywords = (fights ? s.keywords[id] : face.front.keywords) & INPUT_KEYWORDS;
      keywords !== 0;
      keywords &= keywords - 1
    ) {
      out[at + Card.Keywords + 31 - Math.clz32(keywords & -keywords)] += weight;
    }
  }
}
