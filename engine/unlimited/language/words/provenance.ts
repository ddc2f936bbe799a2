/** Words for how a card comes into play, and for what units have done since. */
import { Mark, Slot } from '../../state/fields.js';
import { s } from '../../state/workspace.js';
import { adjective, fact, macro, type Word } from '../vocabulary.js';

function isPlotResolving(): boolean {
  return s.frames[s.frame + Slot.Program] === s.catalog.builtins.plot.program?.id;
}

/** A rescue is the one way to enter play without being played, deployed or created. */
function wasRescued(id: number): boolean {
  return id < s.firstCard && (s.marks[id] & (Mark.Entered | Mark.Arrived)) === Mark.Entered;
}

export const PROVENANCE_WORDS: readonly Word[] = [
  fact('byPlot', [], 'card played using Plot', () => isPlotResolving),
  adjective('rescuedThisPhase', 'rescued this phase', wasRescued),
  adjective(
    'damagedEnemyBaseThisPhase',
    "that dealt damage to an opponent's base this phase",
    (id) => id < s.firstCard && (s.marks[id] & Mark.DamagedEnemyBase) !== 0,
  ),
  // A unit is marked only once its attack has been announced, so each is counted once, even after it leaves play.
  macro(
    'number',
    'attackersThisPhase',
    [],
    'the number of different units that have attacked this phase',
    'times(attacks(unit !attackedThisPhase))',
  ),
];
