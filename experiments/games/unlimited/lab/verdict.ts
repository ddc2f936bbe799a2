/** What every run that judges decks adds to its design: practice of what is new, and how far to trust the agent. */
import { keyOf } from '../../../../agents/unlimited/inputs/roles.js';
import type { UnlimitedContent } from '../../../../engine/unlimited/definitions.js';
import type { RunDesign } from '../../../run/design.js';
import { type PracticeOptions, practiceFor, type Subject } from '../practice/automatic.js';
import { describeTrust } from './trust.js';

export async function asVerdict<Design extends RunDesign>(
  design: Design,
  options: PracticeOptions,
  subject: Subject = {},
): Promise<Design> {
  const practice = await practiceFor(design, options, subject);
  const notices = describeTrust(design.setups[0].setup.game, design.entrants);
  return { ...design, practice, notices };
}

/** The design has two setups, and the cards in question are those that differ between them. */
export function asWhatIf<Design extends RunDesign>(design: Design, options: PracticeOptions): Promise<Design> {
  const [before, after] = design.setups.map(({ setup }) => (setup.content as UnlimitedContent).cards);
  const unchanged = new Set(before.map(keyOf));
  return asVerdict(design, options, { tried: after.filter((card) => !unchanged.has(keyOf(card))).map(({ id }) => id) });
}
