/** Words for whole abilities: triggered, action and constant, and the words that qualify them. */

import { InputError } from '../../../core/errors.js';
import {
  type Ability,
  AbilityKind,
  type Cards,
  type Condition,
  Keyword,
  Kind,
  Layer,
  type Limit,
  type Side,
} from '../../model.js';
import { steering } from '../../rules/frames.js';
import { recordUse } from '../../rules/lasting.js';
import { mixId } from '../../rules/refresh.js';
import { cx } from '../../state/context.js';
import { Duration, FrameFlag, Slot } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { mentions } from '../phrases.js';
import { allHold } from '../scope.js';
import { type Listener, type Modifier, macro, type Phrase, Reads, type Word, word } from '../vocabulary.js';

const s = workspace;

/** A new ability with what the words around it have said. */
function sited(c: Compiler, kind: AbilityKind, phrase: Phrase): Ability {
  const ability = c.newAbility(kind, phrase);
  const { site } = c;
  ability.condition = site.condition ?? null;
  ability.limit = site.limit ?? null;
  ability.keyword = site.keyword ?? 0;
  ability.public = site.public === true;
  ability.oncePerBatch = site.oncePerBatch === true;
  site.abilities.push(ability);
  return ability;
}

/** A modifier waits for the layers whose results it reads. */
function layerFor(modifier: Modifier, reads: number): Layer {
  const { layer } = modifier;
  if (layer <= Layer.Identity) return layer;
  if ((reads & Reads.Stats) === Reads.Stats) return Layer.Late;
  if ((reads & Reads.Keywords) === 0) return layer;
  return layer === Layer.Keywords ? Layer.SharedKeywords : layer === Layer.Abilities ? Layer.Stats : layer;
}

/** `amountReads` is what the modifier itself reads, and `reachReads` what its condition and targets do. */
export function shapeConstant(ability: Ability, modifier: Modifier, amountReads: number, reachReads: number = 0): void {
  const reads = amountReads | reachReads;
  ability.layer = layerFor(modifier, reads);
  ability.apply = modifier.apply;
  ability.hpChange = modifier.stats?.hp ?? null;
  ability.setsPrinted = modifier.setsPrinted === true;
  ability.permits = modifier.permits === true;
  ability.volatile = (reads & Reads.Changing) !== 0;
  ability.readsOnlyCombat = (reads & Reads.BeyondCombat) === 0;
  // What reads the results of other abilities can only be judged in its own layer. Power and HP are final by the last
  // layer, unless something in it changes them.
  const { fixed } = modifier;
  const leavesStats = fixed !== undefined && ((fixed.keywords ?? 0) & (Keyword.Grit | Keyword.Raid)) === 0;
  const readsStats = (reads & Reads.Stats) === Reads.Stats;
  const readsLayers =
    (readsStats && !leavesStats) || (reads & Reads.Keywords) !== 0 || modifier.layer <= Layer.Identity;
  const { stats } = modifier;
  const amountsChange = (amountReads & Reads.Changing) !== 0;
  ability.volatileAmounts = ability.volatile && (readsLayers || (amountsChange && stats === undefined));
  if (amountsChange && stats !== undefined)
    ability.effectOn = (id) => mixId(id + (stats.power(id) << 11) + (stats.hp(id) << 20));
}

export function addConstant(
  c: Compiler,
  targets: Cards | null,
  targetReads: number,
  compile: () => Modifier,
  phrase: Phrase,
): void {
  const [modifier, reads] = c.measure(compile);
  const { side, condition } = c.site;
  if (targets === null && side !== null && condition === undefined && modifier.fixed !== undefined) {
    side.keywords |= modifier.fixed.keywords ?? 0;
    side.flags |= modifier.fixed.flags ?? 0;
    side.raid += modifier.fixed.raid ?? 0;
    side.restore += modifier.fixed.restore ?? 0;
    return;
  }
  const ability = sited(c, AbilityKind.Constant, phrase);
  shapeConstant(ability, modifier, reads, targetReads | (c.site.reads ?? 0));
  ability.targets = targets;
  ability.givesOwnKeywords = targets === null && modifier.layer === Layer.Keywords;
}

/** One ability for each event, sharing a program. One that is limited and optional is used up only if taken. */
export function addTriggers(c: Compiler, events: () => Listener[], effects: () => void, phrase: Phrase): Ability[] {
  const { limit } = c.site;
  const optional = mentions(c.phrase, 'may') || mentions(c.phrase, 'collectAgain');
  const givesShield = mentions(c.phrase, 'shield');
  const [listeners] = c.measure(events);
  const [program, reads] = c.measure(() =>
    c.program(() => {
      effects();
      if (limit === undefined) return;
      c.scope.emit(
        steering(() => {
          if (!optional || (s.frames[s.frame + Slot.Flags] & FrameFlag.Acted) !== 0) recordUse(limit, cx.self);
        }),
      );
    }),
  );
  return listeners.map(({ friendlyOnly: _, ...listener }) => {
    const readsEvent = (reads & Reads.Event) === Reads.Event;
    return Object.assign(sited(c, AbilityKind.Trigger, phrase), listener, {
      program,
      readsEvent,
      givesShield,
      cardMemos: program.cardMemos,
    });
  });
}

/** Compiles costs into the current program, and gives what must hold for them to be paid. */
export function compileCosts(c: Compiler, costs: readonly (() => void)[]): Condition[] {
  c.scope.inCost = true;
  const guards = costs.flatMap((cost) => c.guarded(cost));
  c.scope.inCost = false;
  return guards;
}

/** Notes the costs that need no compiled test, and says whether those are all. */
function notePlainCosts(ability: Ability, costs: readonly Phrase[]): boolean {
  let plain = 0;
  for (const { word, args } of costs) {
    const [first] = args[0] ?? [];
    if (word.name === 'exhaust' && first === undefined) ability.exhausts = true;
    else if (word.name === 'pay' && first.word.name === '<number>')
      ability.price = Math.max(ability.price, Number(first.value));
    else continue;
    plain++;
  }
  return plain > 0 && plain === costs.length;
}

/** An action must change something (CR 6.4.2A). Paying a cost does; a free action needs its effect to be possible. */
export function addAction(c: Compiler, costs: readonly (() => void)[], effects: () => void, phrase: Phrase): Ability {
  const ability = sited(c, AbilityKind.Action, phrase);
  const { limit } = ability;
  ability.deploys = mentions(c.phrase, 'deployOn') ? 2 : Number(mentions(c.phrase, 'deploy'));
  // A gained or public action may be used by an enemy of its card, which could resist being exhausted.
  const isPlain = notePlainCosts(ability, c.phrase.args[0] ?? []) && c.site.side !== null && !ability.public;
  const guards: Condition[] = [];
  [ability.program] = c.measure(() =>
    c.program(() => {
      if (limit !== null) c.scope.emit(steering(() => recordUse(limit, cx.self)));
      guards.push(...compileCosts(c, costs));
      c.scope.mustAct = costs.length === 0 && limit === null;
      if (c.scope.mustAct) c.guarded(effects, guards);
      else effects();
      c.scope.mustAct = false;
    }),
  );
  if (!isPlain) ability.usable = guards.length === 1 ? guards[0] : () => allHold(guards);
  return ability;
}

export function newLimit(c: Compiler, uses: number, duration: Duration): Limit {
  return { uses, duration, record: c.newAbility(AbilityKind.Use, 'a use').id };
}

export function underCondition(c: Compiler, holds: Condition, reads: number, abilities: () => void): void {
  const outer = c.site.condition;
  const condition = outer === undefined ? holds : () => outer() && holds();
  c.atSite({ condition, reads: reads | (c.site.reads ?? 0) }, abilities);
}

function section(name: string, says: string, kinds: readonly Kind[], sideOf: (c: Compiler) => Side): Word {
  return word('ability', name, ['ability'], `${says}: {0}`, (c, abilities) => {
    if (!kinds.includes(c.site.face.kind)) throw new InputError(`this type of card has no "${name}" text`);
    c.atSite({ side: sideOf(c), abilities: sideOf(c).abilities }, abilities);
  });
}

export const ABILITY_WORDS: readonly Word[] = [
  word('ability', ';', ['ability*'], '{0~; }', (_c, abilities) => {
    for (const ability of abilities) ability();
  }),
  word('ability', '<when>', ['event', 'effect'], '{0}: {1}', (c, events, effects) => {
    addTriggers(c, events, effects, c.phrase);
  }),
  word('ability', '<own>', ['modifier'], '{0}', (c, modifier) => addConstant(c, null, Reads.Board, modifier, c.phrase)),
  word('ability', 'give', ['pick', 'modifier*'], 'each {0}: {1}', (c, pick, modifiers) => {
    const { phrase } = c;
    const [targets, reads] = c.measure(pick);
    for (const modifier of modifiers) addConstant(c, targets, reads, modifier, phrase);
  }),
  macro('ability', 'attached', ['modifier*'], 'the attached unit: {0}', 'give(host, $1)'),
  macro('ability', 'baseGains', ['ability'], 'the attached base gains “{0}”', 'give(host, gains($1))'),
  word('ability', 'while', ['check', 'ability'], 'while {0}, {1}', (c, check, abilities) => {
    const [holds, reads] = c.measure(check);
    underCondition(c, holds, reads, abilities);
  }),
  word('ability', 'action', ['effect*', 'effect'], 'Action[ ({0})]: {1}', (c, costs, effects) => {
    addAction(c, costs, effects, c.phrase);
  }),
  word('ability', 'oncePerRound', ['ability'], 'once each round, {0}', (c, abilities) =>
    c.atSite({ limit: newLimit(c, 1, Duration.Round) }, abilities),
  ),
  word('ability', 'oncePerPhase', ['ability'], 'once each phase, {0}', (c, abilities) =>
    c.atSite({ limit: newLimit(c, 1, Duration.Phase) }, abilities),
  ),
  word('ability', 'timesPerGame', ['number', 'ability'], 'at most {0} times a game, {1}', (c, uses, abilities) =>
    c.atSite({ limit: newLimit(c, uses(0), Duration.Game) }, abilities),
  ),
  word('ability', 'oncePerBatch', ['ability'], 'once for all that happen together, {0}', (c, abilities) =>
    c.atSite({ oncePerBatch: true }, abilities),
  ),
  word('ability', 'anyPlayer', ['ability'], 'any player may use {0}', (c, abilities) =>
    c.atSite({ public: true }, abilities),
  ),
  word('ability', 'outOfPlay', ['ability'], 'while not in play, {0}', (c, abilities) =>
    c.atSite({ side: null, abilities: c.site.face.outOfPlay }, abilities),
  ),
  section('deployed', 'deployed', [Kind.Leader], (c) => c.site.face.deployed),
  section('piloting', 'as an upgrade', [Kind.Leader, Kind.Unit], (c) => c.site.face.piloting),
  section('flipped', 'on its other face', [Kind.Leader], (c) => c.site.face.flipped),
  word('ability', 'attachTo', ['test'], 'attach to {0:unit}', (c, { test }) => {
    c.site.face.attachesTo = test;
  }),
  word('ability', 'asEnters', ['effect'], 'as it enters play, {0}', (c, effects) => {
    c.site.face.beforeEntering = c.program(effects);
  }),
];
