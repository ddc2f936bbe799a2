import { isInvented } from '../../../datasets/twin-stars/card-files.js';
import { type Cards, type Character, FACES, SEAT_NAMES } from '../../../engine/twin-stars/cards.js';
import type { Counter, Holder } from '../../../engine/twin-stars/compiler/table.js';
import type { TwinStars } from '../../../engine/twin-stars/game.js';
import type { TrackValues } from '../../../engine/twin-stars/view.js';
import { type Area, type Drawing, filledRows, type Piece, type Row } from '../../report/scene.js';
import { characterText, comboText, scenarioText, slotText } from './wording.js';

/** A longer track is shown as its value alone. */
const MOST_SPACES = 13;

const die = (face: number): Piece => ({ shape: 'die', name: String(face) });
const space = (name: number | string, marked: boolean): Piece => ({
  shape: 'space',
  name: String(name),
  tone: marked ? 'blue' : undefined,
});

function track(value: number, spaces: readonly number[]): Piece[] {
  const fits = spaces.length <= MOST_SPACES && spaces.includes(value);
  return fits ? spaces.map((at) => space(at, at === value)) : [space(value, true)];
}

function span(min: number, max: number): number[] {
  return Array.from({ length: Math.min(max - min + 1, MOST_SPACES + 1) }, (_, at) => min + at);
}

function trackRows(values: TrackValues, holders: readonly Holder[]): Row[] {
  const counters = new Map(holders.flatMap((holder) => [...holder.counters]));
  return Object.entries(values).map(([label, value]) => {
    if (Array.isArray(value)) return { label, pieces: value.map((cell) => space(cell ?? 'out', false)) };
    const { values: listed, cells } = counters.get(label) as Counter;
    return { label, pieces: track(value, listed ?? span(cells[0].min, cells[0].max)) };
  });
}

const kindOf = ({ kind, source }: Cards[keyof Cards]): string => (source === 'invented' ? `invented ${kind}` : kind);

function scenarioRows({ scenario }: Cards): Row[] {
  const about = { title: scenario.name, details: kindOf(scenario), text: scenarioText(scenario) };
  const combos = scenario.combos.map((combo): Piece => {
    const [name, text] = [combo.symbols.join(' + '), [comboText(combo)]];
    return { shape: 'card', name, lines: text, about: { title: name, details: combo.name ?? 'combo', text } };
  });
  return [
    {
      label: 'Scenario',
      pieces: [{ shape: 'card', name: scenario.name, lines: [about.details], about, tone: 'green' }],
    },
    { label: 'Combos', pieces: combos },
  ];
}

function characterCard(cards: Cards, seat: (typeof SEAT_NAMES)[number]): Piece {
  const [card, role] = [cards[seat], cards.scenario.roles?.[seat]];
  const skill = `skill ${(role?.skill ?? card.skill).join(', ')}`;
  const about = { title: card.name, details: `${kindOf(card)}, ${skill}`, text: characterText(card, role) };
  return { shape: 'card', name: card.name, lines: [role?.name ?? seat, skill], about, tone: 'yellow' };
}

/** From 6 down, as a die is reduced. */
function slotsOf(card: Character): Piece[] {
  return FACES.toReversed().map((face) => {
    const { symbols = [] } = card.slots[face];
    const text = slotText(card.slots[face]);
    const about = { title: `${card.name}, slot ${face}`, details: symbols.join(' + '), text };
    return { shape: 'space', name: String(face), lines: [...symbols, ...(text.length > 0 ? ['ability'] : [])], about };
  });
}

export const twinStarsDrawing: Drawing = (game) => {
  const rules = game as TwinStars;
  const { table } = rules;
  const { cards } = table;
  const printed = scenarioRows(cards);
  const members = SEAT_NAMES.map((seat) => ({ seat, card: characterCard(cards, seat), slots: slotsOf(cards[seat]) }));
  const notes = isInvented(cards) ? ['invented cards'] : [];
  return (state) => {
    const view = rules.view(state);
    const scenario: Area = {
      title: view.scenario,
      gauge: {
        value: view.energy,
        most: Math.max(rules.energy, cards.scenario.energy.cap ?? cards.scenario.energy.easy, view.energy),
        unit: 'energy',
      },
      facts: notes,
      rows: [
        ...printed,
        ...trackRows(view.tracks, [table.scenario]),
        { label: 'Rolled', front: true, pieces: view.rolled.map(die) },
        { label: 'Thrown', front: true, pieces: view.thrown.map(die) },
      ],
    };
    const team = members.map(({ seat, card, slots }, at): Area => {
      const { name, health, die: face, placed, tracks } = view[seat];
      const marked = slots.map(
        (slot): Piece => (placed && slot.name === String(face) ? { ...slot, tone: 'blue' } : slot),
      );
      const rows = filledRows({
        Character: [card],
        Slots: marked,
        [placed ? 'Placed die' : 'Rolled die']: face === null ? [] : [die(face)],
      });
      return {
        title: name,
        gauge: { value: health, most: table.team[at].health.max, unit: 'health' },
        facts: [],
        rows: [...rows, ...trackRows(tracks, [table.characters[at], table.roles[at]])],
      };
    });
    return { status: view.ending === undefined ? '' : `The end: ${view.ending}`, areas: [scenario, ...team] };
  };
};
