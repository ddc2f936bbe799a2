/** Says in English what a definition does, from each word's `says`. */
import type { Ability, Question } from '../model.js';
import type { Param, Phrase } from './vocabulary.js';

/** Put in a variable's place. */
function variableName(name: string): string {
  return `‹${name.slice(1)}›`;
}

function sayArgument(phrase: Phrase, parent: Phrase, param: Param): string {
  const text = say(phrase);
  const { name } = phrase.word;
  if (/^(condition|check)/.test(param) && phrase.word.kind === 'test' && isSetOfCards(phrase))
    return `there is ${text}`;
  if (name === ';' && phrase.word.kind === 'effect' && !['<when>', 'action', 'epicAction'].includes(parent.word.name)) {
    return `(${text})`;
  }
  const compound = name === '<and>' || name === '|' || name === '+' || name === '-';
  const grouping = ['!', '|', '<and>', '*', '/'].includes(parent.word.name);
  return compound && grouping ? `(${text})` : text;
}

/** A condition that is plain cards, such as `friendly unit`, and not a statement about a named one. */
function isSetOfCards({ word, args }: Phrase): boolean {
  const parts = word.name === '<and>' ? args[0] : [];
  const named = ['this', 'it', 'that', 'those', 'host', 'attacker', 'defender', '<variable>'];
  const places = ['unit', 'upgrade', 'base', 'leader', 'inHand', 'inDiscard', 'resource', 'captive'];
  return !parts.some((part) => named.includes(part.word.name)) && parts.some((part) => places.includes(part.word.name));
}

export function say(phrase: Phrase): string {
  const { word, args, value } = phrase;
  const argument = (index: number, joiner: string): string =>
    args[index].map((arg) => sayArgument(arg, phrase, word.params[index])).join(joiner);
  return word.says
    .replace(/\[([^[\]]*\{(\d)[^[\]]*)\]/g, (_whole, inner: string, index: string) =>
      args[Number(index)].length > 0 ? inner : '',
    )
    .replace(/\{(\d|=)(?:([|~])([^}]*))?\}/g, (_whole, slot: string, mark?: string, extra?: string) => {
      if (slot === '=') return typeof value === 'string' && value.startsWith('$') ? variableName(value) : String(value);
      const index = Number(slot);
      if (args[index].length === 0) return mark === '|' ? (extra ?? '') : '';
      return argument(index, mark === '~' ? (extra ?? '') : ', ');
    })
    .replace(/\+(-\d)/g, '$1');
}

/** Templates are written for any player, and read better with these put in. */
const SMOOTHING: readonly (readonly [RegExp, string])[] = [
  [/the (hand|deck|discard pile|base) of you\b/g, 'your $1'],
  [/the number of (resources|ready resources|Credits) of you\b/g, 'the number of your $1'],
  [/\bresource of you\b/g, 'resource of yours'],
  [/\bthe top 1 of\b/g, 'the top card of'],
  [/\bthe top (\d+) of\b/g, 'the top $1 cards of'],
  [/\bthe (controller|owner) of it\b/g, 'its $1'],
  [/\ba chosen other\b/g, 'another chosen'],
  [/\byou may you\b/g, 'you may'],
  [/\byou may (for this (?:phase|round|attack)),/g, 'you may give, $1,'],
  [/\ba chosen (?=this card|the attached unit|the top card)/g, ''],
  [/\b(?:each )?the base of (each opponent|each player): its controller's plays\b/g, "$1's plays"],
  [/\beach (?=the )/g, ''],
  [/\+0 − /g, '−'],
  [/\bby 0 − /g, 'by −'],
  [
    /\b([Ii]f|[Ww]hile) (it|this card|that card|the attached unit|the defender|the attacker) (?=not |[A-Z]|damaged|ready|exhausted|upgraded|attacking|defending|named|in play|unique|surviving)/g,
    '$1 $2 is ',
  ],
];

/** A whole line, as a sentence. */
export function sentence(phrase: Phrase): string {
  const text = SMOOTHING.reduce((smoothed, [pattern, better]) => smoothed.replace(pattern, better), say(phrase));
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function abilityWording({ source }: Ability): string {
  return typeof source === 'string' ? source : say(source);
}

export function modeWording({ modes }: Question, mode: number): string {
  const source = modes[mode];
  return typeof source === 'string' ? source : say(source);
}
