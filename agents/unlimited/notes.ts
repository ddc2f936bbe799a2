/**
 * What the policy works out once for a match: the worth of each card's text, and what each question is for. A card is
 * read when it first matters, since a short match meets few of them.
 */
import { phrasesOf } from '../../engine/unlimited/language/card-compiler.js';
import { mentions, spell } from '../../engine/unlimited/language/phrases.js';
import type { Phrase } from '../../engine/unlimited/language/vocabulary.js';
import {
  type Ability,
  AbilityKind,
  Ask,
  type Catalog,
  type Face,
  Keyword,
  Kind,
  Label,
  type Program,
  type Question,
} from '../../engine/unlimited/model.js';
import { bitCount } from '../../engine/unlimited/rules/card-sets.js';
import type { Aim, Worth } from './aims.js';
import { change, type EffectValue } from './effect-values.js';
import { readChange } from './modifiers.js';
import { expanded, Probes } from './probes.js';
import { Purpose, Reader } from './reader.js';
import { WEIGHTS } from './weights.js';

export interface FaceNotes {
  /** An event's effects, or the When Played abilities of another card. */
  readonly whenPlayed: Worth[];
  /** The worth of attaching it to a unit. */
  readonly attached: EffectValue;
}

export interface ActionNotes {
  /** With its costs. */
  readonly worth: Worth;
  /** Resources that it costs. */
  readonly price: number;
}

export interface QuestionNotes {
  readonly purpose: Purpose;
  readonly aim: Aim | null;
  /** Whether it divides damage. */
  readonly hurts: boolean;
}

const LASTING_KEYWORDS = Keyword.Grit | Keyword.Overwhelm | Keyword.Raid | Keyword.Restore | Keyword.Sentinel;
const NO_NOTES: QuestionNotes = { purpose: new Purpose(), aim: null, hurts: true };

/** The worth of what a unit's text goes on doing while it stays in play. */
function lastingText(face: Face): number {
  const side = face.kind === Kind.Leader ? face.deployed : face.front;
  const lasting = side.abilities.filter(
    ({ label, kind }) => (label === Label.None || label === Label.OnAttack) && kind !== AbilityKind.Use,
  );
  return WEIGHTS.ability * (Math.min(2, lasting.length) + 0.5 * bitCount(side.keywords & LASTING_KEYWORDS));
}

/** Every phrase within these, outermost first, that is not inside an effect. */
function abilitiesIn(phrases: readonly Phrase[]): Phrase[] {
  return phrases
    .map(expanded)
    .flatMap((phrase) => [phrase, ...abilitiesIn(phrase.args.flat())])
    .filter(({ word }) => word.kind === 'ability');
}

function priceOf(costs: readonly Phrase[]): number {
  return costs.reduce((sum, { word, args }) => sum + (word.name === 'pay' ? Number(args[0][0].value ?? 0) : 0), 0);
}

function programsOf(face: Face): Program[] {
  const programs = [face.event, face.beforeEntering, ...face.allAbilities.map(({ program }) => program)];
  return programs.filter((program) => program !== null);
}

function asks({ steps }: Program, question: Question): boolean {
  return steps.some((step) => step.question === question);
}

export class Notes {
  /** By face index. */
  readonly textWorth: Float64Array;
  private readonly faces: (FaceNotes | undefined)[];
  /** By ability id. Undefined until its card has been read. */
  private readonly actions: (ActionNotes | null | undefined)[];
  private readonly questions: Map<Question, QuestionNotes> = new Map();

  constructor(private readonly catalog: Catalog) {
    this.textWorth = Float64Array.from(catalog.faces, lastingText);
    this.faces = catalog.faces.map(() => undefined);
    this.actions = catalog.abilities.map(() => undefined);
  }

  ofFace({ index }: Face): FaceNotes {
    this.faces[index] ??= this.read(this.catalog.faces[index]);
    return this.faces[index];
  }

  ofAction(id: number): ActionNotes | null {
    if (this.actions[id] === undefined) this.readHolderOf(this.catalog.abilities[id]);
    return this.actions[id] ?? null;
  }

  of(question: Question): QuestionNotes {
    return question.purpose === null ? NO_NOTES : (this.questions.get(question) ?? this.readAsker(question));
  }

  private readHolderOf(ability: Ability): void {
    const face = this.catalog.faces.find(({ allAbilities }) => allAbilities.includes(ability));
    if (face !== undefined) this.ofFace(face);
    this.actions[ability.id] ??= null;
  }

  /** An effect that is on no card, such as a keyword's, is read by itself. */
  private readAsker(question: Question): QuestionNotes {
    const { catalog } = this;
    const program = catalog.programs.find((one) => asks(one, question)) as Program;
    const face = catalog.faces.find((one) => programsOf(one).includes(program));
    if (face === undefined) this.explain(program, new Reader(catalog, new Probes(catalog)));
    else this.ofFace(face);
    return this.questions.get(question) ?? NO_NOTES;
  }

  /** It has probes of its own, so that what is read does not depend on which cards were read before. */
  private read(face: Face): FaceNotes {
    const probes = new Probes(this.catalog);
    const reader = new Reader(this.catalog, probes);
    const lines = phrasesOf(face.definition);
    const whenPlayed = lines.filter(({ word }) => word.kind === 'effect').map((line) => reader.effect(line));
    const given: Phrase[] = [];
    for (const ability of abilitiesIn(lines)) {
      const { word, args } = ability;
      if (word.name === 'give' && args[0][0].word.name === 'host') given.push(...args[1]);
      const worth = reader.effects(args.flat().filter((arg) => arg.word.kind === 'effect'));
      if (word.name === '<when>' && mentions(args[0][0], 'whenPlayed')) whenPlayed.push(worth);
      if (word.name !== 'action' && word.name !== 'epicAction') continue;
      const isThis = ({ source }: Ability): boolean => typeof source !== 'string' && spell(source) === spell(ability);
      for (const { id } of face.allAbilities.filter(isThis)) {
        this.actions[id] = { worth, price: priceOf(args[0]) };
      }
    }
    for (const program of programsOf(face)) this.explain(program, reader);
    return { whenPlayed, attached: change(readChange(probes, given, face.upgradePower, face.upgradeHp), true) };
  }

  private explain({ steps }: Program, reader: Reader): void {
    const asked = new Map<Phrase, number>();
    for (const { question } of steps) {
      if (question === null || question.purpose === null || this.questions.has(question)) continue;
      const phrase = question.purpose;
      const spelling = spell(phrase);
      if (!reader.purposes.has(spelling)) reader.effect(phrase);
      const purpose = reader.purposes.get(spelling) ?? NO_NOTES.purpose;
      const earlier = asked.get(phrase) ?? 0;
      const picksCards = [Ask.Cards, Ask.Share, Ask.Attacker].includes(question.ask);
      if (picksCards) asked.set(phrase, earlier + 1);
      const hurts = /^(damage|unpreventableDamage|deals)$/.test(phrase.word.name);
      this.questions.set(question, { purpose, aim: picksCards ? (purpose.aims[earlier] ?? null) : null, hurts });
    }
  }
}
