/** Finds every place in a position that holds a number which its catalog or its decklists gave out. */
import { On, Procedure } from '../model.js';
import { isUsageNote, renumberedNote } from '../rules/usage.js';
import { Game, Hit, Id, Lasting, Slot, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';

const s = workspace;

/** Gives the new number for each old one. */
export interface Renumbering {
  /** A card, a name, a title, an object or an amount. A portable catalog keeps the first three apart from the rest. */
  value(value: number): number;
  face(index: number): number;
  ability(id: number): number;
  program(id: number): number;
}

const VALUE_SLOTS: readonly Slot[] = [Slot.Self, Slot.Subject, Slot.Cause, Slot.MemoA, Slot.MemoB];

/** Rewrites the workspace, but for its tallies and the fields that each card has. The order of the visits is fixed. */
export function renumber(to: Renumbering): void {
  const { game, hits, variableValue } = s;
  for (let at = 0; at < game[Game.Variables]; at++) {
    const value = variableValue[at];
    variableValue[at] = isUsageNote(at) ? renumberedNote(value, to.ability) : to.value(value);
  }
  renumberFrames(to);
  renumberTriggers(to);
  renumberLasting(to);
  for (let at = 0; at < game[Game.Hits] * Hit.Length; at += Hit.Length) {
    hits[at + Hit.Source] = to.value(hits[at + Hit.Source]);
  }
  game[Game.Result] = to.value(game[Game.Result]);
  for (let object = 1; object <= game[Game.Objects]; object++) {
    const isFree = s.zone[object] === Zone.Free;
    s.faceIndex[object] = isFree ? 0 : to.face(s.faceIndex[object]);
    s.card[object] = isFree ? Id.None : to.value(s.card[object]);
  }
}

/** The amount of the event `On.AbilityUsed` is the ability. */
function renumberContext(table: Int16Array, at: number, followsUse: boolean, to: Renumbering): void {
  for (const slot of VALUE_SLOTS) table[at + slot] = to.value(table[at + slot]);
  if (followsUse) table[at + Slot.Amount] = to.ability(table[at + Slot.Amount]);
}

function renumberFrames(to: Renumbering): void {
  const { frames } = s;
  for (let at = 0; at < s.game[Game.Frames] * Slot.FrameLength; at += Slot.FrameLength) {
    const id = frames[at + Slot.Program];
    const answersUse = s.catalog.abilities.some(({ event, program }) => event === On.AbilityUsed && program?.id === id);
    renumberContext(frames, at, answersUse || id === Procedure.Used, to);
    frames[at + Slot.Program] = to.program(id);
  }
}

function renumberTriggers(to: Renumbering): void {
  const { triggers } = s;
  for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    const { id, event } = s.catalog.abilities[triggers[at + Slot.Ability]];
    renumberContext(triggers, at, event === On.AbilityUsed, to);
    triggers[at + Slot.Ability] = to.ability(id);
  }
}

function renumberLasting(to: Renumbering): void {
  const { lasting } = s;
  const { recalled, setterBegan } = s.catalog.builtins;
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    const id = lasting[at + Lasting.Ability];
    const notesAbility = id === recalled.id || id === setterBegan.id;
    lasting[at + Lasting.Ability] = to.ability(id);
    lasting[at + Lasting.MemoA] = (notesAbility ? to.ability : to.value)(lasting[at + Lasting.MemoA]);
    for (const field of [Lasting.Target, Lasting.Source, Lasting.MemoB]) {
      lasting[at + field] = to.value(lasting[at + field]);
    }
  }
}
