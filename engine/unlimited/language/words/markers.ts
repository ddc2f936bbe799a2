/** Words that treat Credits and the Force as tokens, to be taken, defeated or blanked. */
import { PlayerFlag } from '../../model.js';
import { narrate, playerName } from '../../rules/narration.js';
import { cx } from '../../state/context.js';
import { s } from '../../state/workspace.js';
import { macro, type Word, word } from '../vocabulary.js';
import { playerFlagWord } from './modifiers.js';
import { forPlayers } from './players.js';
import { MAX_CREDITS } from './resources.js';

function takeCreditFrom(player: number): boolean {
  if (s.credits[player] === 0 || s.credits[cx.you] === MAX_CREDITS) return false;
  s.credits[player]--;
  s.credits[cx.you]++;
  if (s.log !== null) narrate('credit', cx.you, `${playerName(cx.you)} takes a Credit from ${playerName(player)}`);
  return true;
}

/** This is not a use of the Force, so nothing answers it. */
function defeatForce(): boolean {
  if (s.force[cx.you] === 0) return false;
  s.force[cx.you] = 0;
  if (s.log !== null) narrate('force', cx.you, `${playerName(cx.you)} defeats their Force token`);
  return true;
}

export const MARKER_WORDS: readonly Word[] = [
  word('effect', 'takeCredit', ['players'], 'take control of a Credit of {0}', (c, players) =>
    c.act(() => forPlayers(players(), takeCreditFrom)),
  ),
  word('effect', 'defeatForce', [], 'defeat your Force token', (c) => {
    c.scope.guard(() => s.force[cx.you] !== 0);
    c.act(defeatForce);
  }),
  macro(
    'effect',
    'defeatToken',
    [],
    'defeat a chosen friendly token of any kind',
    'choosePossible(defeat(a(friendly token unit|upgrade)), defeatCredit(1), defeatForce)',
  ),
  macro(
    'players',
    'aCreditHolder',
    ['players'],
    'a chosen one of {0} who has a Credit',
    'oneOf(playersWhere($1, credits > 0))',
  ),
  playerFlagWord('blankCredits', "its controller's Credits lose all abilities", PlayerFlag.BlankCredits),
];
