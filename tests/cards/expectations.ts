// Checks what a row says must be so of one player.
import { entryOf, nameAndNotes, split, wordAndRest } from './syntax.js';

const KEYWORD =
  /^!?(Ambush|Grit|Overwhelm|Raid|Restore|Saboteur|Sentinel|Shielded|Bounty|Hidden|Support|Coordinate)( \d+)?$/;

const cardOf = (entry) => entry?.card ?? entry;

function isCard(pool, name, shown) {
  const candidates = pool.candidates(name);
  if (candidates.length === 0) pool.find(name, 'the expectation');
  return candidates.some((card) => card.id === shown || (card.type === 'token' && card.name === shown));
}

/** Whether each wanted item has a shown one of its own. */
function pairUp(wanted, shown, fits) {
  if (wanted.length === 0) return true;
  return shown.some((item, at) => fits(wanted[0], item) && pairUp(wanted.slice(1), shown.toSpliced(at, 1), fits));
}

function noteHolds(note, unit) {
  const [word, rest] = wordAndRest(note);
  const stats = /^(\d+)\/(\d+)$/.exec(note);
  if (stats !== null) return unit.power === Number(stats[1]) && unit.hp === Number(stats[2]);
  if (KEYWORD.test(note)) {
    const wanted = note.replace('!', '');
    return (
      unit.keywords.some((keyword) => keyword === wanted || keyword.split(' ')[0] === wanted) !== note.startsWith('!')
    );
  }
  if (word === 'ready') return !unit.exhausted;
  if (word === 'undeployed') return !unit.deployed && !unit.attached;
  if (word === 'space' || word === 'ground') return unit.arena === word;
  if (word === 'upgrades' || word === 'captives') return (unit[word] ?? []).length === Number(rest);
  if (['exhausted', 'deployed', 'attached', 'flipped', 'epicUsed'].includes(word)) return unit[word] === true;
  if (['damage', 'power', 'hp', 'owner'].includes(word)) return unit[word] === Number(rest);
  throw new Error(`cannot read the note "${note}"`);
}

/** Upgrades and captives, when any are listed, must be all that the unit has. */
function notesHold(pool, notes, unit) {
  const exactly = (names, entries = []) =>
    names.length === 0 ||
    (names.length === entries.length && pairUp(names, entries, (name, entry) => isCard(pool, name, cardOf(entry))));
  const upgrades = notes.filter((note) => note.startsWith('+'));
  const captives = notes.filter((note) => note.startsWith('holds '));
  return (
    exactly(
      upgrades.map((note) => entryOf(note.slice(1)).card),
      unit.upgrades,
    ) &&
    exactly(
      captives.map((note) => entryOf(note.slice('holds '.length)).card),
      unit.captives,
    ) &&
    notes.every((note) => upgrades.includes(note) || captives.includes(note) || noteHolds(note, unit))
  );
}

function claimHolds(claim, player, { result, rules, state }, pool) {
  const side = result.players[player];
  const { ready, exhausted, cards } = side.resources;
  const fits = (text, shown) => {
    const [name, notes] = nameAndNotes(text);
    return isCard(pool, name, cardOf(shown)) && notesHold(pool, notes, shown);
  };
  const [word, rest] = wordAndRest(claim);
  const listed = rest === 'none' ? [] : split(rest, ',');
  const counts = {
    damage: side.base.damage,
    spent: exhausted,
    ready,
    resources: ready + exhausted,
    credits: side.credits,
    round: result.round,
  };
  const facts = {
    force: side.force,
    'no force': !side.force,
    active: result.active === player + 1 && result.winners === undefined,
    initiative: result.initiative === player + 1,
    wins: result.winners?.includes(player + 1) === true,
    loses: result.winners?.includes(player + 1) === false,
    playing: result.winners === undefined && !side.eliminated,
    eliminated: side.eliminated,
  };
  if (Object.hasOwn(facts, claim)) return facts[claim];
  if (Object.hasOwn(counts, word)) return counts[word] === Number(rest);
  if (['hand', 'units', 'deck', 'discard'].includes(word) && /^\d+$/.test(rest))
    return side[word].length === Number(rest);
  if (['hand', 'units', 'discard'].includes(word))
    return listed.length === side[word].length && pairUp(listed, side[word], fits);
  if (word === 'deck')
    return listed.length === 0 ? side.deck.length === 0 : listed.every((name, at) => fits(name, side.deck[at]));
  if (word === 'bottom') return pairUp(listed, side.deck.slice(-listed.length), fits);
  if (word === 'resourced') return pairUp(listed, cards, fits);
  if (word === 'counter') return side.counter === rest;
  if (word === 'sees' || word === 'unseen') {
    const others = rules
      .view(state, player)
      .players.flatMap((shown, at) =>
        at === player ? shown.deck : [...shown.hand, ...shown.deck, ...shown.resources.cards],
      );
    return listed.every((name) => others.some((shown) => shown !== null && fits(name, shown)) === (word === 'sees'));
  }
  const [name, notes] = nameAndNotes(claim);
  if (name === 'leader') return notesHold(pool, notes, side.leaders[0]);
  if (name === 'base') return notesHold(pool, notes, side.base);
  if (word === 'no') return !side.units.some((unit) => fits(rest, unit));
  return [...side.units, ...side.leaders].some((unit) => fits(claim, unit));
}

export function checkSide(claims, player, played, pool) {
  const failed = claims.filter((claim) => !claimHolds(claim, player, played, pool));
  if (failed.length === 0) return;
  const { resources, deck, ...side } = played.result.players[player];
  const shown = { ...side, ready: resources.ready, spent: resources.exhausted, deck: deck.length };
  const brief = JSON.stringify(shown, (_key, value) =>
    value === false || value === null || value?.length === 0 ? undefined : value,
  );
  throw new Error(`not so of p${player + 1}: ${failed.join('; ')}\n    ${brief.replaceAll('"', '')}`);
}
