/** Words for players. */
import type { Phrase } from '../vocabulary.js';
import { condition } from './conditions.js';
import { argumentsOf, type Context, is, type Person, YOU } from './context.js';
import { belonging, withArticle } from './english.js';
import { isPointing, referentOf } from './referents.js';
import { fill } from './templates.js';

function called(first: string, name: string = first): Person {
  return { first, name };
}

export const DEFENDING = called('the defending player');
const THAT_PLAYER: Person = called('that player');

/** "opponent" in "each opponent", or null where the players are not all of a kind. */
export function kindOfPlayers(phrase: Phrase, cx: Context): string | null {
  const [among, test] = argumentsOf(phrase);
  if (is(phrase, 'opponents')) return 'opponent';
  if (is(phrase, 'everyone')) return 'player';
  if (is(phrase, 'except')) return is(among, 'everyone') ? 'other player' : null;
  if (!is(phrase, 'playersWhere')) return null;
  const who = called('who');
  const clause = cx.within({ you: who }, () => condition(test, cx));
  return `${kindOfPlayers(among, cx) ?? 'player'} ${clause.startsWith('who ') ? clause : `for whom ${clause.replace(/\bwho's\b/g, 'their')}`}`;
}

function chosen(phrase: Phrase, cx: Context): Person {
  const kind = kindOfPlayers(phrase.args[0][0], cx) ?? 'player';
  const noun = kind.startsWith('opponent') ? 'opponent' : 'player';
  const person: Person = is(phrase, 'anyOf')
    ? { first: `any number of ${kind.replace(noun, `${noun}s`)}`, name: `those ${noun}s`, isPlural: true }
    : called(withArticle(kind), `that ${noun}`);
  cx.players.set('they', person);
  return person;
}

/** A card's controller or owner, who is "that player" once they have been named. */
export function holderOf(cards: Phrase, role: string, cx: Context, say: () => string): Person {
  const of = isPointing(cards) ? referentOf(cards, cx.copy()) : undefined;
  const earlier = cx.players.get(role);
  if (of !== undefined && earlier?.of === of && (cx.mentioned.has(earlier) || earlier.first === DEFENDING.first))
    return earlier;
  const person = { ...called(belonging(say(), role), 'that player'), of };
  cx.players.set(role, person);
  return person;
}

/** Left out, the players are "you". */
export function personOf(phrase: Phrase | undefined, cx: Context): Person {
  if (phrase === undefined || is(phrase, 'you')) return cx.you;
  const { name } = phrase.word;
  if (name === 'caster') return YOU;
  if (name === 'defendingPlayer') return DEFENDING;
  if (name === '<variable>') return cx.players.get(String(phrase.value)) ?? THAT_PLAYER;
  if (name === 'they' || name === 'thatPlayer') return cx.players.get(name) ?? THAT_PLAYER;
  if (name === 'oneOf' || name === 'anyOf' || name === 'aCreditHolder') return chosen(phrase, cx);
  if (phrase.expansion !== undefined) return personOf(phrase.expansion, cx);
  if (name === 'except' && is(phrase.args[0][0], 'everyone') && is(phrase.args[1][0], 'you'))
    return called('each opponent', 'that opponent');
  const kind = kindOfPlayers(phrase, cx);
  if (kind !== null) return called(`each ${kind}`, 'that player');
  if (name === 'controller' || name === 'owner') {
    const [cards] = argumentsOf(phrase);
    return holderOf(cards, name, cx, () => (is(cards, 'recipient') ? 'it' : fill(phrase, cx, '{0:a}')));
  }
  return called(fill(phrase, cx));
}

/** The same, where it is enough that one of the players does something: "an opponent" for `opponents`. */
export function anyPersonOf(phrase: Phrase | undefined, cx: Context): Person {
  const person = personOf(phrase, cx);
  if (person === cx.you || cx.mentioned.has(person) || !person.first.startsWith('each ')) return person;
  return called(withArticle(person.first.slice('each '.length)), person.name);
}
