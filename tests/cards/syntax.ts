// The pieces that a row's set-up and its expectations share.

/** Splits outside square brackets. */
export function split(text, separator) {
  const parts = [''];
  let depth = 0;
  for (const char of text) {
    depth += Number(char === '[') - Number(char === ']');
    if (char === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += char;
  }
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}

export function wordAndRest(text) {
  const [, word, rest] = /^(\S*)\s*(.*)$/.exec(text);
  return [word, rest];
}

/** `Wampa[damage 2, +Shield]` gives the name and the notes. */
export function nameAndNotes(text) {
  const [, name, notes = ''] = /^([^[]*)(?:\[(.*)\])?$/.exec(text);
  return [name.trim(), split(notes, ',')];
}

/** A card with notes, in the long form of a position file. */
export function entryOf(text) {
  const [card, notes] = nameAndNotes(text);
  const entry = { card };
  for (const note of notes) {
    const [word, rest] = wordAndRest(note);
    if (note.startsWith('+')) entry.upgrades = [...(entry.upgrades ?? []), entryOf(note.slice(1))];
    else if (word === 'holds') entry.captives = [...(entry.captives ?? []), entryOf(rest)];
    else if (word === 'space' || word === 'ground') entry.arena = word;
    else entry[word] = rest === '' ? true : Number(rest);
  }
  return entry;
}
