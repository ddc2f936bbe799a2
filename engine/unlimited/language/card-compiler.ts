/** Compiles the cards of a match. */

import { LRUCache } from 'lru-cache';
import { InputError } from '../../core/errors.js';
import { memoize } from '../../core/memoize.js';
import { ASPECTS, type Aspect, type CardDefinition, OCCASIONAL_TRAITS, titleOf } from '../definitions.js';
import {
  type Ability,
  AbilityKind,
  type Builtins,
  type Catalog,
  Face,
  Keyword,
  Kind,
  On,
  Portable,
  Presence,
  Side,
} from '../model.js';
import { attackSteps } from '../rules/attack.js';
import { ICON_BITS } from '../rules/attributes.js';
import { uniqueSteps } from '../rules/checks.js';
import { hitSteps, indirectSteps } from '../rules/damage.js';
import { excessSteps } from '../rules/excess.js';
import { MAX_FACES } from '../rules/moves.js';
import { paySteps } from '../rules/payment.js';
import { declareSteps, playSteps } from '../rules/play.js';
import { limitedReadyingSteps } from '../rules/readiness.js';
import { gameSteps } from '../rules/round.js';
import { standInSteps } from '../rules/stand-in.js';
import { collectSteps, usedSteps, windowSteps } from '../rules/window.js';
import { Checker, isAbility } from './checker.js';
import { Compiler } from './compiler.js';
import { mentions } from './phrases.js';
import { Scope } from './scope.js';
import { parseLine } from './syntax.js';
import type { Phrase } from './vocabulary.js';
import { paragraphs } from './wording.js';

/** In the order of `Procedure`. */
const PROCEDURES = [
  gameSteps,
  windowSteps,
  attackSteps,
  declareSteps,
  playSteps,
  paySteps,
  hitSteps,
  uniqueSteps,
  collectSteps,
  indirectSteps,
  usedSteps,
  limitedReadyingSteps,
  standInSteps,
  excessSteps,
];

const NOTE = 'a note';

const BUILTINS: Readonly<Record<keyof Builtins, readonly [string, string]>> = {
  ambush: ['Ambush', 'may: attack(this, evenIfExhausted, against(unit), byAmbush)'],
  shielded: ['Shielded', 'shield(this)'],
  support: ['Support', 'may: attack(another unit, abilitiesOf(this))'],
  restore: ['Restore', 'heal(restoreOf(this), yourBase)'],
  saboteur: ['Saboteur', 'defeat(upgradesOn(defender) named("Shield"))'],
  plot: ['Plot', 'play(this resource, replacedFromDeck)'],
  plan: ['the plan counter', 'draw(1); toBottom(a(inHand))'],
  recalled: [NOTE, 'nothing'],
  lastKnown: [NOTE, 'nothing'],
  setterBegan: [NOTE, 'nothing'],
  paid: [NOTE, 'nothing'],
  upgradePlayed: [NOTE, 'nothing'],
  blast: ['the blast counter', 'damage(blastDamage, enemy base)'],
};

const DEFAULT_DEPLOY = 'deploysAsUsual';

/** By text, since a worker gets a new copy of each definition with each run. */
const checked: LRUCache<string, readonly Phrase[]> = new LRUCache({ max: 10_000 });

function inLine<Result>(definition: CardDefinition, line: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const shown = line.length > 200 ? `${line.slice(0, 200)}…` : line;
    throw new InputError(
      `${titleOf(definition)} (${definition.id}), in "${shown}": ${error.message.replace(/[^.?]$/, '$&.')}`,
    );
  }
}

/** A card's lines, checked. That is done once, and only its closures are made again for each table. */
export const phrasesOf: (definition: CardDefinition) => readonly Phrase[] = memoize((definition) => {
  const text = `${definition.type}\n${definition.abilities.join('\n')}`;
  const phrases = checked.get(text) ?? checkLines(definition);
  checked.set(text, phrases);
  return phrases;
});

/** The lines of an event that are effects share their variables. */
function checkLines(definition: CardDefinition): Phrase[] {
  const effects = new Checker();
  return definition.abilities.map((line) =>
    inLine(definition, line, () => {
      const node = parseLine(line);
      return definition.type === 'event' && !isAbility(node)
        ? effects.check(node, 'effect')
        : new Checker().check(node, 'ability');
    }),
  );
}

/** What a card does, in words made from its definition. */
export function describeAbilities(definition: CardDefinition): string[] {
  return paragraphs({ noun: nounOf(definition), cost: definition.cost, lines: phrasesOf(withDeploy(definition)) });
}

/** A leader with a unit side deploys in the usual way, unless its lines say how. */
function withDeploy(definition: CardDefinition): CardDefinition {
  if (definition.type !== 'leader' || definition.arena === undefined) return definition;
  if (phrasesOf(definition).some((phrase) => mentions(phrase, 'deploy') || mentions(phrase, DEFAULT_DEPLOY)))
    return definition;
  return { ...definition, abilities: [...definition.abilities, DEFAULT_DEPLOY] };
}

function iconsFor(aspects: readonly Aspect[]): number {
  return aspects.reduce((icons, aspect) => icons + (1 << (ASPECTS.indexOf(aspect) * ICON_BITS)), 0);
}

function kindOf({ type, arena, upgradePower }: CardDefinition): Kind {
  if (type === 'token')
    return arena !== undefined ? Kind.Unit : upgradePower !== undefined ? Kind.Upgrade : Kind.Marker;
  return { unit: Kind.Unit, event: Kind.Event, upgrade: Kind.Upgrade, leader: Kind.Leader, base: Kind.Base }[type];
}

function nounOf(definition: CardDefinition): string {
  if (definition.type !== 'token') return definition.type;
  return kindOf(definition) === Kind.Unit ? 'unit' : 'token';
}

function printedFace(
  c: Compiler,
  definition: CardDefinition,
  all: readonly CardDefinition[],
  firstTitle: number,
): Face {
  const face = new Face(c.faces.length, definition);
  const title = titleOf(definition);
  face.kind = kindOf(definition);
  face.isToken = definition.type === 'token';
  face.unique = definition.unique === true;
  face.inSpace = definition.arena === 'space';
  face.cost = definition.cost ?? 0;
  face.power = definition.power ?? 0;
  face.hp = definition.hp ?? 0;
  face.upgradePower = definition.upgradePower ?? 0;
  face.upgradeHp = definition.upgradeHp ?? 0;
  face.icons = iconsFor(definition.aspects);
  face.flippedIcons = face.icons;
  c.identify(face, definition.name, definition.traits);
  const namesakes = all.filter((other) => other.name === definition.name && other.subtitle === definition.subtitle);
  face.titleId = firstTitle + all.indexOf(namesakes[0]);
  face.label = namesakes.length > 1 ? `${title} (${definition.id})` : title;
  return face;
}

function compileText(c: Compiler, face: Face): void {
  const definition = withDeploy(face.definition);
  const phrases = phrasesOf(definition);
  const compileLines = (kind: string): void => {
    for (const [index, phrase] of phrases.entries()) {
      if (phrase.word.kind !== kind) continue;
      if (kind === 'ability') c.scope = new Scope(null);
      inLine(definition, definition.abilities[index], () => c.build(phrase));
    }
  };
  c.text = { noun: nounOf(definition), cost: definition.cost, lines: phrases };
  c.site = { face, side: face.front, abilities: face.front.abilities };
  c.notesAffected = phrases.some((phrase) => mentions(phrase, 'those'));
  compileLines('ability');
  if (face.kind !== Kind.Event) return;
  c.scope = new Scope(null);
  face.event = c.program(() => compileLines('effect'));
}

function compileBuiltins(c: Compiler): Builtins {
  const entries = Object.entries(BUILTINS).map(([key, [text, line]]): [string, Ability] => {
    const [phrase] = phrasesOf({ id: key, name: text, type: 'event', aspects: [], traits: [], abilities: [line] });
    c.text = { noun: 'card', lines: [phrase] };
    const ability = c.newAbility(text === NOTE ? AbilityKind.Use : AbilityKind.Trigger, text);
    c.scope = new Scope(null);
    c.site = { face: c.faces[0], side: new Side(), abilities: [] };
    c.notesAffected = false;
    ability.program = c.program(() => c.build(phrase));
    ability.readsEvent = false;
    return [key, ability];
  });
  return Object.fromEntries(entries) as unknown as Builtins;
}

/** `definitions` must include the tokens. Faces are in the same order. */
export function compileCards(definitions: readonly CardDefinition[], isPortable: boolean = false): Catalog {
  if (definitions.length > MAX_FACES) throw new InputError(`A game can have at most ${MAX_FACES} different cards.`);
  const c = new Compiler();
  for (const steps of PROCEDURES) c.newProgram(steps());
  if (isPortable) {
    c.names.push(...Array<string>(Portable.NoName - 1).fill(''), 'a card that is in no deck');
    c.traits.push(...OCCASIONAL_TRAITS);
  }
  const firstTitle = isPortable ? Portable.FirstTitle : 0;
  for (const definition of definitions) c.faces.push(printedFace(c, definition, definitions, firstTitle));
  c.replacesTokens =
    isPortable || definitions.some((card) => phrasesOf(card).some((phrase) => mentions(phrase, 'wouldCreateTokens')));
  const builtins = compileBuiltins(c);
  for (const face of c.faces) {
    const [firstAbility, firstProgram] = [c.abilities.length, c.programs.length];
    compileText(c, face);
    const otherCosts = [face.extraCost, face.pilotCost, face.otherCost, face.discount].some((cost) => cost !== null);
    face.plainCost = face.kind <= Kind.Event && !otherCosts && face.exploit + face.ownTerms.length === 0;
    if (face.exploit + face.ownTerms.length === 0 && face.otherCost === null && face.discount === null)
      face.leastCost = Math.min(face.cost, face.pilotCost?.cost ?? face.cost);
    face.allAbilities = c.abilities.slice(firstAbility);
    face.programs = c.programs.slice(firstProgram);
    for (const other of [face.deployedAs, face.flippedAs]) if (other !== null) other.allAbilities = face.allAbilities;
  }
  for (const ability of c.abilities) ability.summarise();
  for (const side of c.faces.flatMap((face) => [face.front, face.deployed, face.piloting, face.flipped]))
    side.summarise();
  const tallies = [...c.tallies.values()];
  const outOfPlay = c.faces.flatMap((face) => face.outOfPlay);
  const listeners = [...tallies, ...outOfPlay.filter(({ kind }) => kind === AbilityKind.Trigger)];
  const hasKeyword = (face: Face, keyword: Keyword): boolean => (face.front.keywords & keyword) !== 0;
  return {
    isPortable,
    faces: c.faces,
    abilities: c.abilities,
    programs: c.programs,
    names: c.names,
    traits: c.traits,
    tallies,
    builtins,
    hasSmuggle: c.used.has('smuggleCost') || c.faces.some((face) => hasKeyword(face, Keyword.Smuggle)),
    usesDiscard: outOfPlay.length > 0 || c.faces.some((face) => face.ownTerms.some(({ permits }) => permits)),
    setsPrinted: c.abilities.some(({ setsPrinted }) => setsPrinted),
    reusesWhenPlayed: isPortable || c.used.has('usesWhenPlayed'),
    hasStandIns: c.faces.some(({ standIn }) => standIn !== null),
    alwaysHeard: listeners.reduce((mask, { event }) => mask | (1 << event), 0),
    alwaysPresent: listeners
      .filter(({ event }) => event === On.Moment)
      .reduce((mask, { moment }) => mask | (Presence.Moment << moment), 0),
  };
}
