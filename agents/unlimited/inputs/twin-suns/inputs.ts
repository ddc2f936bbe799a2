/**
 * A Twin Suns position as sparse inputs. At a larger table the viewer is shown a duel with the average of their opponents,
 * so that what a model has learned in Unlimited serves from the first game. The last phase has inputs of its own alone.
 */
import type { Struct } from '../../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../../engine/unlimited/game.js';
import { workspace } from '../../../../engine/unlimited/read-only.js';
import { Game } from '../../../../engine/unlimited/state/fields.js';
import type { Input, InputGroup, InputList } from '../../../value/inputs.js';
import { musterForces } from '../forces.js';
import { UnlimitedInputs } from '../inputs.js';
import { Role } from '../roles.js';
import { takeStanding } from '../standing.js';
import { TWIN_SUNS, writeLastPhase, writeTable } from './table.js';

const s = workspace;

/** An advantage moves the odds less among three or four than in a duel, since the others turn on whoever leads. */
const DAMPING = 0.6;
/** A feature's weight sets how fast it learns. These start at zero, beside others that have had a long training. */
const NEW_WEIGHT = 3;
const CORRECTION_WEIGHT = 1.5;

function mapFeatures(key: string, group: InputGroup, map: (feature: string, weight: number) => Input): InputGroup {
  return {
    key,
    inputs: () => group.inputs().map((input) => input.flatMap(([feature, weight]) => map(feature, weight))),
  };
}

const OWN_GROUP: InputGroup = mapFeatures('twin suns', TWIN_SUNS.group('twin suns'), (feature, weight) => [
  [feature, NEW_WEIGHT * weight],
]);

/** Beside each feature of a duel goes one that learns how a larger table differs. */
function corrected(group: InputGroup): InputGroup {
  return mapFeatures(`multiplayer ${group.key}`, group, (feature, weight) => [
    [feature, weight],
    [`multiplayer ${feature}`, CORRECTION_WEIGHT * weight],
  ]);
}

/** For each of a group's inputs, whether it describes an opponent. */
function enemyInputs(group: InputGroup): boolean[] {
  if (!group.isOccasional) return group.inputs().map(() => group.key === 'enemy');
  return Array.from({ length: Role.Length }, (_, role) => role === Role.EnemyHand || role >= Role.Enemy);
}

export class TwinSunsInputs extends UnlimitedInputs {
  private readonly allGroups: InputGroup[];
  /** What each input of a duel is multiplied by. Twin Suns' own inputs come after them. */
  private readonly factors: Float32Array;

  constructor(rules: UnlimitedRules) {
    super(rules);
    const duel = super.groups();
    const rivals = rules.players - 1;
    const damping = rivals === 1 ? 1 : DAMPING;
    this.allGroups = [
      ...duel.map((group) => (rivals === 1 || group.isOccasional ? group : corrected(group))),
      OWN_GROUP,
    ];
    this.factors = Float32Array.from(duel.flatMap(enemyInputs), (isEnemy) => (isEnemy ? damping / rivals : damping));
  }

  override groups(): InputGroup[] {
    return this.allGroups;
  }

  override write(state: Struct, viewer: number, list: InputList): void {
    const { factors } = this;
    this.rules.open(state);
    if (s.game[Game.Living] !== (1 << s.players) - 1) {
      takeStanding();
      musterForces();
      writeLastPhase(viewer, list, factors.length);
      return;
    }
    super.write(state, viewer, list);
    const { words, floats } = list;
    for (let at = 0, end = 2 * list.count; at < end; at += 2) floats[at + 1] *= factors[words[at]];
    writeTable(viewer, list, factors.length);
  }
}
