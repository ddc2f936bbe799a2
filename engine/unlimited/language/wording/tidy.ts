/** Mends what only shows once the parts of a sentence stand side by side. */

const MENDS: readonly (readonly [RegExp, string])[] = [
  // "a unit that opponent controls".
  [/that that /g, 'that '],
  [/([Ff]or) each (?=\d)/g, '$1 every '],
  // A quoted stop in mid-sentence.
  [/\.”(?=,? [a-z])/g, '”'],

  // Things said twice.
  [/(costs (?:less|no more) than the \w+ \w+)'s cost(?! plus)/g, '$1'],
  [/(When \w+) (abilit\w+ of [\w ]+?) with a \1 ability/g, '$1 $2'],
  [/with (\w+) equal to ([\w ]+) and with ([\w ]+) equal to \2/g, 'with $1 and $3 both equal to $2'],
  [/\bof cards from among those cards/g, 'of those cards'],
  [/(If (the total [\w ]+) is [^.]* equal to) \2/g, '$1 that total'],
  [/(After this attack, [^.]*) in its latest attack/g, '$1 during the attack'],
  [/\bplay the played /g, 'play that '],
  [/each other (\w+) among the chosen \1s/g, 'each other chosen $1'],
  [/(owner may play it from) its owner's/g, '$1 their'],
  [/(attacking [^.]*) while attacking(?=\.|$)/g, '$1'],

  // Words that would seem to belong to the wrong noun.
  [/(the \w+ \w+'s (?:controller|owner))'s hand/g, 'the hand of $1'],
  [/(unit's controller equal to) its/g, "$1 that unit's"],
  [/card with the same name and subtitle as/g, 'copy of'],
  [/([Ff]or this attack, [^.]*\. After) that,/g, '$1 this attack,'],
  [/isn't defeated, then/g, "isn't defeated. Instead,"],
  [/isn't (a \w+) and was defeated/g, "was defeated and wasn't $1"],
];

export function tidy(text: string): string {
  return MENDS.reduce((mended, [fault, better]) => mended.replace(fault, better), text);
}
