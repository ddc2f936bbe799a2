/** Words for Epic Actions, and for deploying and flipping leaders. */

import { InputError } from '../../../core/errors.js';
import { titleOf } from '../../definitions.js';
import { Face, Kind } from '../../model.js';
import { firstOf } from '../../rules/card-sets.js';
import { steering } from '../../rules/frames.js';
import { deploy, epicBit } from '../../rules/leaders.js';
import { cx } from '../../state/context.js';
import { Duration, Id, Status, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { macro, type Word, word } from '../vocabulary.js';
import { addAction, newLimit } from './abilities.js';
import { THIS } from './cards.js';
import { iconsIn } from './keywords.js';

const s = workspace;

/** A leader's Epic Action stays spent when the leader leaves play, so it is kept with the player (CR 7.2.4). */
function epicAction(c: Compiler, costs: readonly (() => void)[], effects: () => void): void {
  const { phrase } = c;
  if (c.site.face.kind !== Kind.Leader) {
    c.atSite({ limit: newLimit(c, 1, Duration.Game) }, () => addAction(c, costs, effects, phrase));
    return;
  }
  const spend = (): void =>
    c.scope.emit(
      steering(() => {
        s.epicSpent[s.owner[cx.self]] |= epicBit(cx.self);
      }),
    );
  addAction(c, [...costs, spend], effects, phrase).epic = true;
}

function isUndeployed(id: number): boolean {
  return s.zone[id] === Zone.Leader && s.face[id].definition.arena !== undefined;
}

/** Every leader has this at every action, so it is a plain need, where `deployIf` would be several compiled tests. */
function deploysAsUsual(c: Compiler): void {
  const { face, abilities } = c.site;
  epicAction(c, [], () => c.onCards(THIS, isUndeployed, (leader) => deploy(leader, Id.None)));
  const ability = abilities[abilities.length - 1];
  ability.usable = null;
  ability.leastResources = face.cost;
  ability.deploys = 1;
}

function otherSide(c: Compiler, name: string, traits: readonly string[]): Face {
  const { face } = c.site;
  if (face.kind !== Kind.Leader) throw new InputError('only a leader has another side');
  // The copy shares the leader's sides, so it has the abilities that later lines add.
  const other = Object.assign(new Face(face.index, face.definition), face);
  c.identify(other, name, traits);
  return other;
}

function deploysAs(c: Compiler, name: string, subtitle: string, traits: readonly string[]): void {
  const unit = otherSide(c, name, traits);
  unit.label = titleOf({ name, subtitle });
  c.site.face.deployedAs = unit;
}

export const LEADER_WORDS: readonly Word[] = [
  word(
    'ability',
    'deploysAsUsual',
    [],
    'Epic Action: If you control at least as many resources as this leader costs, deploy it',
    deploysAsUsual,
  ),
  word('ability', 'epicAction', ['effect*', 'effect'], 'Epic Action[ ({0})]: {1}', epicAction),
  macro(
    'ability',
    'deployIf',
    ['condition'],
    'Epic Action: If {0}, deploy this leader',
    'while($1): epicAction: deploy',
  ),
  macro(
    'ability',
    'deploysAsPilot',
    [],
    "this leader's Epic Action may instead deploy it as an upgrade on a friendly Vehicle unit without a Pilot on it",
    'while(resources >= cost(this) exists(roomFor(this) unit)): epicAction: deployOn(a(roomFor(this) unit))',
  ),
  word('effect', 'deploy', ['cards?'], 'deploy {0|this leader}', (c, leaders = THIS) =>
    c.onCards(leaders, isUndeployed, (leader) => deploy(leader, Id.None)),
  ),
  word('effect', 'deployOn', ['cards'], 'deploy this leader as an upgrade on {0}', (c, hosts) =>
    c.onCards(
      THIS,
      (leader) => isUndeployed(leader) && firstOf(hosts) !== Id.None,
      (leader) => deploy(leader, firstOf(hosts)),
    ),
  ),
  word(
    'ability',
    'deploysAs',
    ['text', 'text', 'text*'],
    'as a unit, this leader is named {0}, with the subtitle {1} and the traits {2}',
    deploysAs,
  ),
  word(
    'ability',
    'flipsAs',
    ['text', 'text*'],
    'while flipped, this leader is {0}, with the traits {1}',
    (c, name, traits) => {
      c.site.face.flippedAs = otherSide(c, name, traits);
    },
  ),
  word('effect', 'flip', [], 'flip this leader', (c) =>
    c.onCards(
      THIS,
      (leader) => s.zone[leader] === Zone.Leader,
      (leader) => {
        s.status[leader] ^= Status.Flipped;
        s.stale = true;
      },
    ),
  ),
  word(
    'ability',
    'faceAspects',
    ['test', 'test'],
    'this leader provides {0:names}, or {1:names} while it is flipped',
    (c) => {
      c.site.face.icons = iconsIn(c.phrase.args[0]);
      c.site.face.flippedIcons = iconsIn(c.phrase.args[1]);
      if (c.site.face.flippedAs !== null) c.site.face.flippedAs.flippedIcons = c.site.face.flippedIcons;
    },
  ),
];
