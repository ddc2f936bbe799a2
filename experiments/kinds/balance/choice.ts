/** Turns the chosen numbers into changed files. */
import type { SourceFile } from '../what-if/aids.js';
import { foregoneNotices } from '../what-if/foregone.js';
import { isOnCard } from '../what-if/patches.js';
import { patchesOf } from '../what-if/ranges.js';
import { aidsOf, patchCards } from '../what-if/versions.js';
import type { BalanceCheckpoint, Choice } from './folder.js';
import { trialsOf, valuesOf } from './nearness.js';

/** Adds a file unless it is there, under another name if a different file has its own. Gives its name. */
function addFile(files: SourceFile[], { name, text }: SourceFile): string {
  const same = files.find((file) => file.text === text);
  if (same !== undefined) return same.name;
  const free = files.some((file) => file.name.toLowerCase() === name.toLowerCase())
    ? `${files.length + 1}-${name}`
    : name;
  files.push({ name: free, text });
  return free;
}

export async function choiceOf(
  { plan, solved }: BalanceCheckpoint,
  version: number,
): Promise<[Choice, notices: string[]]> {
  const patches = patchesOf(valuesOf(plan)[version]).filter(isOnCard);
  const aids = await aidsOf(plan.variants[0].setup.game);
  const [files, notices]: [SourceFile[], string[]] = [[], []];
  const fileOptions: Record<string, string> = {};
  for (const variant of plan.variants) {
    let after = variant.setup;
    for (const patch of patches) after = await patchCards(after, patch);
    for (const [option, source] of Object.entries(variant.sources)) {
      const text = aids?.rewrite(option, source, variant.setup.content, after.content) ?? null;
      if (text === null) notices.push(`The numbers in ${source.name} could not be rewritten, so change them by hand.`);
      if (text === null || text === source.text) continue;
      const name = addFile(files, { name: source.name, text });
      if (variant === plan.variants[0]) fileOptions[option] = name;
    }
  }
  for (const [at, trial] of trialsOf(plan, version).entries()) {
    const [{ level }, [setup]] = [plan.targets[at], plan.trials[trial]];
    const subject = `With the chosen numbers, the game${level === null ? '' : ` on ${level}`}`;
    notices.push(...(await foregoneNotices(subject, plan.setups[setup].setup, solved?.[setup] ?? undefined)));
  }
  return [{ version, files, fileOptions }, notices];
}
