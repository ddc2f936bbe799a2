import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER } from '../../../engine/core/rules.js';
import { compileCards, describeAbilities } from '../../../engine/unlimited/language/card-compiler.js';
import {
  abilityWording,
  modeWording,
  offerWording,
  purposeWording,
} from '../../../engine/unlimited/language/wording.js';
import { Ask } from '../../../engine/unlimited/model.js';
import { randomTable } from '../../../experiments/games/unlimited/soak/table.js';

const FAULTS = {
  syntax: /[{}<>$‹›≤≥=_]|undefined|NaN|\bnull\b|\[object|as "you"|\b[a-z]+[A-Z][a-z]/,
  spacing: / {2}| [,.:]|,,|(?<!\.)\.\.(?!\.)|^ | $|\(\)|”\./,
  'a plural after 1':
    /(?<![\d/+-])\b1 (?!or |less|more|plus|of |if |to |is |for )(?:[A-Z]\w+ )*(?:cards|units|tokens|resources|Credits|times)\b/,
  'a singular after a number': /(?<![\d/#+-])\b[2-9] (?:[A-Z]\w+ )*(?:card|unit|token|resource|Credit)\b(?! tokens)/,
  article:
    /\ba (?!uni[tq]|us)[aeiou]|\ba [AEIO]|\ban (?![aeiouAEIOUX])|\ban (other|unit)\b|\b(a|an|each|the) (a|an|each|the|this|it|them)\b/,
  agreement:
    /\b([Yy]ou|[Tt]hey) (is|has|does|controls|draws|plays|gets|gains)\b|(^|[.:,] )[Ii]t (are|have|get|gain)\b|\b(it|them|you|they)'s (?!exhausted)|\bof you\b/,
  repetition: /\b(\w+) \1\b|\bis if\b|n't don't/,
  'a sentence in lower case': /[a-z]\.”? [a-z]/,
};

const pool = bundledCards();
// Longest first, so that a whole name goes before a part of it.
const NAMES = [...new Set(pool.all().flatMap(({ name, subtitle }) => [name, subtitle ?? name]))]
  .filter((name) => Object.values(FAULTS).some((fault) => fault.test(name)) || /[.!?]|\d/.test(name))
  .sort((a, b) => b.length - a.length);

/** Card names are not ours to correct. */
function faultsIn(texts) {
  return [...new Set(texts)].flatMap((text) => {
    const ours = NAMES.reduce((rest, name) => rest.replaceAll(name, 'Name'), text).replace(
      /\(\w+_\w+\)|(Name )+Name/g,
      'Name',
    );
    return Object.entries(FAULTS).flatMap(([name, fault]) => (fault.test(ours) ? [`${name}: ${text}`] : []));
  });
}

const invented = (type, ...abilities) => ({
  id: 'ABC_001',
  name: 'Invented',
  type,
  aspects: [],
  traits: [],
  abilities,
});

test.each([
  'Create 1 Credits.',
  'Let ‹unit› be a unit.',
  'Each player, as "you", draws.',
  'Draw 2 card.',
  'Give a Experience token.',
  'You draws a card.',
  'Defeat a nonLeader unit.',
  'Draw a card. then stop.',
])('the sweep finds the fault in: %s', (text) => expect(faultsIn([text])).not.toEqual([]));

test.each([
  ['createCredit(1); createCredit(2)', 'Create a Credit token. Create 2 Credit tokens.'],
  ['damage(1, upTo(3, enemy unit !Vehicle))', 'Deal 1 damage to each of up to 3 enemy non-Vehicle units.'],
  [
    'damage(2 * count(friendly Jedi unit), a(base))',
    'Deal damage to a base equal to twice the number of friendly Jedi units.',
  ],
  ['as(everyone): discard(a(inHand cost>=4))', 'Each player discards a card that costs 4 or more from their hand.'],
  [
    'as(anOpponent, may: mill(2)); ifYouDont: draw(1)',
    "An opponent may discard the top 2 cards of their deck. If they don't, draw a card.",
  ],
  [
    'if(count(friendly unit) < 2, draw(2), draw(1))',
    'If you control 1 or fewer units, draw 2 cards. Otherwise, draw a card.',
  ],
  [
    'if(happened(isDefeated(enemy upgrade by(you)))): gainForce',
    'If you defeated an enemy upgrade this phase, the Force is with you.',
  ],
  [
    '$ally = a(friendly unit); $foe = a(enemy unit); ready($foe); heal(power($foe), $ally)',
    "Choose a friendly unit and an enemy unit. Ready the enemy unit. Heal damage from the friendly unit equal to the enemy unit's power.",
  ],
  [
    '$card = a(event inHand); discard($card); ifYouDo: ready(a(unit cost<cost($card)))',
    'Discard an event from your hand. If you do, ready a unit that costs less than the discarded card.',
  ],
  [
    '$unit = a(unit); exhaust($unit); if(friendly Sith unit): shield($unit)',
    'Choose a unit. Exhaust it. If you control a Sith unit, give a Shield token to the chosen unit.',
  ],
  [
    'shield(a(unit)); exhaust(a(enemy unit sameArena(it)))',
    'Give a Shield token to a unit. Exhaust an enemy unit in the same arena.',
  ],
  [
    'heal(count(upgradesOn(enemy unit)), yourBase)',
    'Heal damage from your base equal to the number of upgrades on enemy units.',
  ],
  ['createCredit(handSize / 4)', 'Create a Credit token for every 4 cards in your hand.'],
  [
    'attack(unit, Grit, stats(if(it Droid, 3), 0))',
    'Attack with a unit. For this attack, it gains Grit. If it is a Droid unit, it also gets +3/+0 for this attack.',
  ],
  ['may: draw(2); afterwards: may: draw(2)', 'Up to 2 times, one after the other, you may draw 2 cards.'],
  [
    'chooseOne(draw(2), ready(a(unit))); mill(3)',
    'Either draw 2 cards or ready a unit. Discard the top 3 cards of your deck.',
  ],
  // "If you do" would ask for all 3 cards (CR 8.32.2).
  [
    'may: mill(3); createCredit(count(those Rebel)); draw(1)',
    'You may discard the top 3 cards of your deck. Create a Credit token for each Rebel card discarded this way and draw a card.',
  ],
  [
    'may: exhaust(a(unit)); shield(it Droid)',
    'You may exhaust a unit. If it is a Droid unit, give a Shield token to it.',
  ],
  [
    'attack(Droid unit); $unit = it; attack($unit, +1/+0)',
    'Attack with a Droid unit. Then attack with it again. For the second attack, it gets +1/+0.',
  ],
  // The unit gains no ability here, so it has none to lose (CR 8.14.2).
  [
    'attack(unit, subjectTo(wouldBeDamaged(this): prevent(1)))',
    'Attack with a unit. During this attack, if that unit would be dealt damage, prevent 1 of that damage.',
  ],
  [
    'ready(a(unit)); defeat(upgradesOn(it) cost>=2)',
    'Ready a unit. Defeat each upgrade that costs 2 or more on that unit.',
  ],
  // A guard goes unsaid, and a real condition does not.
  ['if(enemy Droid unit): may: exhaust(a(enemy Droid unit))', 'You may exhaust an enemy Droid unit.'],
  [
    'if(enemy Droid unit): may: exhaust(a(enemy unit))',
    'If an opponent controls a Droid unit, you may exhaust an enemy unit.',
  ],
])('an event, %s', (line, text) => expect(describeAbilities(invented('event', line))).toEqual([text]));

test.each([
  ['while(this damaged): +1/+0; Grit', 'While this unit is damaged, it gets +1/+0 and gains Grit.'],
  [
    'attacks(enemy unit): may: exhaust; ifYouDo: shield(that)',
    'When an enemy unit attacks: You may exhaust this unit. If you do, give a Shield token to the attacking unit.',
  ],
  ['action(pay(1), exhaust): draw(3)', 'Action [1 resource, exhaust]: Draw 3 cards.'],
  ['give(opponents, playing(upgrade, more(2)))', 'Each upgrade that an opponent plays costs 2 resources more.'],
  ['oncePerBatch: isDefeated(enemy unit): draw(1)', 'When 1 or more enemy units are defeated: Draw a card.'],
  ['give(enemy unit, cantReady)', "Enemy units can't ready."],
])('a unit, %s', (line, text) => expect(describeAbilities(invented('unit', line))).toEqual([text]));

test('saying yes to "unless they pay" is worded as paying', () => {
  const card = invented('event', '$unit = a(unit); unlessPays(controller($unit), 2, exhaust($unit))');
  const questions = compileCards([...pool.tokens(), card])
    .faces.at(-1)
    .event.steps.flatMap((step) => step.question ?? []);
  expect(questions.filter(({ ask }) => ask === Ask.May).map(offerWording)).toEqual(['pay 2 resources']);
});

describe('is plain English', () => {
  test('on every card', () => {
    const texts = pool.all().flatMap(describeAbilities);
    expect(texts.length).toBeGreaterThan(2500);
    expect(faultsIn(texts)).toEqual([]);
    expect(texts.filter((text) => !/^[A-Z].*\.”?$/.test(text))).toEqual([]);
  }, 60_000);

  test('in every ability and question, said alone', () => {
    const tokens = pool.tokens();
    const cards = pool.all().filter(({ type }) => type !== 'token');
    const texts = [];
    for (let from = 0; from < cards.length; from += 100) {
      const { abilities, programs } = compileCards([...tokens, ...cards.slice(from, from + 100)]);
      texts.push(...abilities.map(abilityWording));
      for (const question of programs.flatMap(({ steps }) => steps.flatMap((step) => step.question ?? []))) {
        texts.push(question.ask === Ask.May ? offerWording(question) : purposeWording(question));
        texts.push(...question.modes.map((_, mode) => modeWording(question, mode)));
      }
    }
    expect(texts.length).toBeGreaterThan(4000);
    expect(faultsIn(texts)).toEqual([]);
  }, 60_000);

  test('in the moves, prompts and narration of random games, where no two moves share a text', () => {
    const [moveTexts, others] = [[], []];
    for (let table = 0; table < 12; table++) {
      const rules = randomTable(pool, 'wording', table);
      const [state, moves, random] = [new Int32Array(rules.size), new Int32Array(rules.maxMoves), new Random(table)];
      const observe = ({ text, publicText = text }) => others.push(text, publicText);
      rules.setUp(state, 'wording', observe);
      while (rules.actor(state) !== GAME_OVER) {
        const legal = [...moves.subarray(0, rules.legalMoves(state, moves))];
        const texts = legal.map((move) => rules.moveText(state, move));
        expect(new Set(texts).size, texts.join(' / ')).toBe(texts.length);
        const picked = random.below(legal.length);
        expect(rules.storedMove(state, texts[picked]), texts[picked]).toBe(legal[picked]);
        moveTexts.push(...texts);
        others.push(rules.view(state, rules.actor(state)).question?.prompt ?? '');
        rules.step(state, legal[picked], observe);
      }
    }
    expect(moveTexts.filter((text) => /^(yes|no|done|p\d|\d+|option \d+)$/.test(text))).toEqual([]);
    expect(faultsIn([...moveTexts, ...others])).toEqual([]);
  }, 60_000);
});
