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

/** The cards in question are those in which a setup differs from the first. */
export function asWhatIf<Design extends RunDesign>(design: Design, options: PracticeOptions): Promise<Design> {
  const [before, ...after] = design.setups.map(({ setup }) => (setup.content as UnlimitedContent).cards);
  const unchanged = new Set(before.map(keyOf));
  const changed = [...new Set(after.flat())].filter((card) => !unchanged.has(keyOf(card)));
  return asVerdict(design, options, { tried: changed.map(({ id }) => id) });
}
