/** What one player knew when they last chose, against which a later position is read. */
import { GENERATOR_WORDS } from '../../../engine/core/random.js';
import { seenWords, workspace } from '../../../engine/unlimited/read-only.js';
import { Game, Phase, Seat, Zone } from '../../../engine/unlimited/state/fields.js';

const s = workspace;

const EACH_BYTE = 0x01010101;
/** The word of a generator that counts its draws. */
const COUNTER = GENERATOR_WORDS - 1;

export class NotedKnowledge {
  private readonly words: Int32Array;
  private readonly seen: Uint8Array;
  private ownShuffles: number = 0;
  private tableDraws: number = 0;

  constructor(
    private readonly viewer: number,
    cards: number,
  ) {
    this.words = new Int32Array(Math.ceil(cards / 4));
    this.seen = new Uint8Array(this.words.buffer);
  }

  /** Notes the open position. */
  note(): void {
    const { words } = this;
    for (let word = 0; word < words.length; word++) words[word] = seenWords[word];
    this.ownShuffles = s.generators[this.viewer * GENERATOR_WORDS + COUNTER];
    this.tableDraws = s.generators[s.players * GENERATOR_WORDS + COUNTER];
  }

  /** Whether the viewer knew a card then, and still does. */
  knew(card: number): boolean {
    return ((this.seen[card - s.firstCard] & s.seen[card]) >> this.viewer) % 2 === 1;
  }

  /** A mulligan may deal again a card that was known, so that says nothing of the new hand. */
  hasNewHand(): boolean {
    return (
      s.game[Game.Phase] === Phase.Setup && this.ownShuffles !== s.generators[this.viewer * GENERATOR_WORDS + COUNTER]
    );
  }

  /** Whether something was picked at random, or a card has come to light other than by going to the viewer's hand. */
  hasReadHidden(): boolean {
    if (this.tableDraws !== s.generators[s.players * GENERATOR_WORDS + COUNTER]) return true;
    const { words, viewer } = this;
    const exactly = EACH_BYTE << viewer;
    for (let word = 0; word < words.length; word++) {
      const before = words[word];
      const fresh = seenWords[word] & ~before;
      for (let learned = (fresh | (fresh >>> Seat.Limit)) & ~before & exactly; learned !== 0; learned &= learned - 1) {
        const card = s.firstCard + 4 * word + ((31 - Math.clz32(learned & -learned)) >> 3);
        const isKept = s.zone[card] === Zone.Hand || s.zone[card] === Zone.Resource;
        if (card < s.ids && !(isKept && s.controller[card] === viewer)) return true;
      }
    }
    return false;
  }
}
