/** The little grammar that card text needs. Nothing here knows of the game. */

const ORDINALS: readonly string[] = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const MASS_NOUN = /\b(damage|power|HP)$/;
const MODAL = /^(can|can't|may|must|would)$/;
/** Each verb as it goes with "they" and with "it". */
const IRREGULAR: readonly (readonly [string, string])[] = [
  ['are', 'is'],
  ["aren't", "isn't"],
  ['were', 'was'],
  ["weren't", "wasn't"],
  ['have', 'has'],
  ["haven't", "hasn't"],
  ['do', 'does'],
  ["don't", "doesn't"],
];
const PAST: Readonly<Record<string, string>> = {
  are: 'were',
  is: 'was',
  deal: 'dealt',
  draw: 'drew',
  leave: 'left',
  take: 'took',
  pay: 'paid',
  ready: 'readied',
};

export function ordinal(index: number): string {
  return ORDINALS[index] ?? `number ${index + 1}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapital(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function words(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function list(items: readonly string[], joiner: 'and' | 'or'): string {
  return items.length < 3 ? items.join(` ${joiner} `) : `${items.slice(0, -1).join(', ')}, ${joiner} ${items.at(-1)}`;
}

/** Joins clauses, and says only once a "you" or "you control" that they all start with. */
export function conjoin(clauses: readonly string[], joiner: 'and' | 'or'): string {
  const start = ['you control ', 'you '].find((text) => clauses.every((clause) => clause.startsWith(text))) ?? '';
  return (
    start +
    list(
      clauses.map((clause) => clause.slice(start.length)),
      joiner,
    )
  );
}

/** "its owner", or "the owner of" what is too long for that. */
export function belonging(owner: string, noun: string): string {
  return owner.split(' ').length > 3 ? `the ${noun} of ${owner}` : `${possessive(owner)} ${noun}`;
}

export function withStop(text: string): string {
  return /\.”?$/.test(text) ? text : `${text}.`;
}

/** Joins clauses as sentences. The first is not capitalised and the last has no stop, so the whole is still a clause. */
export function sentences(...clauses: readonly string[]): string {
  const said = clauses.filter(Boolean);
  return said.length === 0 ? '' : said.reduce((text, next) => `${withStop(text)} ${capital(next)}`);
}

export function isSeveralSentences(text: string): boolean {
  return /\.”?( |$)/.test(text);
}

export function withArticle(noun: string): string {
  if (MASS_NOUN.test(noun)) return noun;
  if (noun.startsWith('other ')) return `an${noun}`;
  return `${/^(?!uni[tq]|us)([aeiou]|X-|HP)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word}s`;
}

export function plural(noun: string): string {
  return MASS_NOUN.test(noun) ? noun : withS(noun);
}

/** "a Credit", "2 Credits". */
export function several(count: number, noun: string): string {
  if (count === 1 && !MASS_NOUN.test(noun)) return withArticle(noun);
  return `${count} ${plural(noun)}`;
}

export function possessive(noun: string): string {
  if (noun === 'it') return 'its';
  return noun === 'they' || noun === 'them' ? 'their' : `${noun}${/[^s]s$/.test(noun) ? "'" : "'s"}`;
}

function changeVerb(predicate: string, change: (verb: string) => string): string {
  return predicate.replace(/^[\w']+/, (verb) => (MODAL.test(verb) ? verb : change(verb)));
}

/** "draw a card" becomes "draws a card". */
export function singularVerb(predicate: string): string {
  return changeVerb(predicate, (verb) => IRREGULAR.find(([many]) => many === verb)?.[1] ?? withS(verb));
}

/** "draws a card" becomes "draw a card". A verb in the past is left as it is. */
export function pluralVerb(predicate: string): string {
  return changeVerb(
    predicate,
    (verb) =>
      IRREGULAR.find(([, one]) => one === verb)?.[0] ??
      verb.replace(/ies$/, 'y').replace(/(?<=sh|ch|ss)es$|(?<!s)s$/, ''),
  );
}

export function pastVerb(predicate: string): string {
  return changeVerb(predicate, (verb) => {
    const base = verb === 'is' ? verb : pluralVerb(verb);
    return PAST[base] ?? `${base.replace(/e$/, '')}ed`;
  });
}

/** Denies a predicate whose subject is singular. */
export function negated(predicate: string): string {
  const [verb] = predicate.split(' ');
  const rest = predicate.slice(verb.length);
  if (/^(is|was|are|were)$/.test(verb)) return `${verb}n't${rest}`;
  if (verb === 'can') return `can't${rest}`;
  if (verb === 'dealt') return `didn't deal${rest}`;
  if (/ed$/.test(verb)) return `didn't ${verb.replace(/(?<=g)ed$/, 'e').replace(/ed$/, '')}${rest}`;
  return `doesn't ${pluralVerb(predicate)}`;
}
