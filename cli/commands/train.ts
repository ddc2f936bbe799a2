import { type Command, Option } from 'commander';
import { InputError } from '../../engine/core/errors.js';
import type { OptionDeclaration } from '../../engine/core/spec.js';
import { givenSettings, SETTINGS } from '../../experiments/training/settings.js';
import type { TrainControls, TrainOptions, TrainSummary } from '../../experiments/training/train.js';
import { addFieldOptions } from '../field-options.js';
import { type ControlFlags, finiteNumber, runControls, wholeNumber } from '../options.js';
import { note, print } from '../output.js';

type TrainFlags = ControlFlags & Omit<TrainOptions, 'game'> & { readonly resume?: string; readonly html?: string };

function flagOf(setting: string): string {
  return `--${setting.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

async function run(game: string | undefined, flags: TrainFlags): Promise<void> {
  const { train, resumeTraining } = await import('../../experiments/training/train.js');
  const { describeGeneration, describeTraining } = await import('../../experiments/training/describe.js');
  const controls: TrainControls = {
    ...flags,
    ...runControls(flags),
    onGeneration: flags.quiet ? undefined : (generation) => note(describeGeneration(generation)),
  };
  if (flags.html !== undefined) (await import('../../datasets/report-file.js')).checkReportPath(flags.html);
  const show = async (summary: TrainSummary): Promise<void> => {
    print(flags, summary, describeTraining);
    if (flags.html === undefined) return;
    const { trainingReport } = await import('../../experiments/training/report.js');
    const { writeReports } = await import('../../experiments/report/write.js');
    await writeReports([trainingReport(summary)], { to: flags.html });
  };
  if (flags.resume === undefined) {
    if (game === undefined) throw new InputError('Name a game to train for, or go on with --resume DIR.');
    await show(await train({ ...controls, game }));
    return;
  }
  const others = (['decks', 'players', 'out'] as const).filter((name) => flags[name] !== undefined);
  const fixed = game ?? [...Object.keys(givenSettings(flags)), ...others].map(flagOf)[0];
  if (fixed !== undefined)
    throw new InputError(`A training resumes with the game and settings that it stored. Leave out ${fixed}.`);
  await show(await resumeTraining(flags.resume, controls));
}

export function register(program: Command): void {
  const backend = new Option('--backend <name>', "TensorFlow's (default: native if it loads)");
  const command = program
    .command('train')
    .description('train a network for the agent "neural" by self-play')
    .argument('[game]', 'a game spec, such as duels:variant=quick')
    .option('--out <dir>', 'new folder for the models (default: a fresh one under runs/)')
    .option('--resume <dir>', 'go on with a training, or print its summary')
    .option('--generations <n>', 'how many in all (default: 10, or as many as --minutes allows)', wholeNumber(1))
    .option('--minutes <n>', 'begin no generation after this long', finiteNumber)
    .option('--html <file>', 'also write a report with the curves')
    .addOption(backend.choices(['native', 'wasm']));
  for (const [name, { type, summary, default: usual = '--iterations' }] of Object.entries<OptionDeclaration>(
    SETTINGS,
  )) {
    command.option(`${flagOf(name)} <${type === 'text' ? 'text' : 'n'}>`, `${summary} (default: ${usual})`);
  }
  addFieldOptions(command).action(run);
}
