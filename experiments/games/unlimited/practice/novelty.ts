/** Which lists and cards a model has hardly played. */
import { keyOf } from '../../../../agents/unlimited/inputs/roles.js';
import type { ModelHistory } from '../../../../agents/value/model.js';
import { bundledCards } from '../../../../datasets/unlimited/card-pool.js';
import type { CardDefinition, Decklist } from '../../../../engine/unlimited/definitions.js';

/** A card that has only been met in variations of other lists has had fewer games than this. */
const FAMILIAR_GAMES = 1500;
/** A list is largely new if this share of its cards is, or if a leader is. */
const NEW_SHARE = 1 / 3;

export class Novelty {
  /** By id, whatever the card's definition then was. */
  private readonly anyVersion: Map<string, number> = new Map();

  constructor(private readonly history: ModelHistory) {
    for (const [key, games] of Object.entries(history.met)) {
      const id = key.slice(0, key.lastIndexOf(' '));
      this.anyVersion.set(id, games + (this.anyVersion.get(id) ?? 0));
    }
  }

  /** A bundled card keeps its games when its definition is corrected. One that the user has changed does not. */
  isNewCard(card: CardDefinition): boolean {
    const key = keyOf(card);
    const bundled = bundledCards().withId(card.id);
    const isAsPrinted = bundled !== undefined && keyOf(bundled) === key;
    return ((isAsPrinted ? this.anyVersion.get(card.id) : this.history.met[key]) ?? 0) < FAMILIAR_GAMES;
  }

  isNewList({ leaders, cards }: Decklist, definitions: ReadonlyMap<string, CardDefinition>): boolean {
    const isNew = (id: string): boolean => this.isNewCard(definitions.get(id) as CardDefinition);
    return leaders.some(isNew) || cards.filter(isNew).length >= NEW_SHARE * cards.length;
  }
}
