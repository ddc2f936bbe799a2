import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../engine/core/errors.js';
import type { OptionTable } from '../../engine/core/spec.js';
import type { FolderSummary } from '../../experiments/run/checkpointed.js';
import { VALUE_TRAINING_FILE } from '../../experiments/training/descriptor.js';
import { SETTINGS } from '../../experiments/training/settings.js';
import type { TrainOptions } from '../../experiments/training/train.js';
import { VALUE_SETTINGS } from '../../experiments/training/value/settings.js';
import type { ValueTrainOptions } from '../../experiments/training/value/train.js';
import { addFieldOptions } from '../field-options.js';
import { type ControlFlags, finiteNumber, runControls, wholeNumber } from '../options.js';
import { note, printSummary } from '../output.js';

type Method = 'neural' | 'value';
type TrainFlags = ControlFlags &
  Omit<TrainOptions & ValueTrainOptions, 'game'> & {
    readonly method?: Method;
    readonly resume?: string;
    readonly html?: string;
  };

const TABLES: Readonly<Record<Method, OptionTable>> = { neural: SETTINGS, value: VALUE_SETTINGS };
const SETTING_NAMES: readonly string[] = Object.keys({ ...SETTINGS, ...VALUE_SETTINGS });
const OWN_FLAG: Readonly<Record<Method, string>> = { neural: 'backend', value: 'from' };

function flagOf(setting: string): string {
  return `--${setting.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

async function trainNeural(game: string, flags: TrainFlags): Promise<FolderSummary> {
  const { train, resumeTraining } = await import('../../experiments/training/train.js');
  const { describeGeneration } = await import('../../experiments/training/describe.js');
  const options: TrainOptions = { ...flags, ...runControls(flags), game };
  const onGeneration: TrainOptions['onGeneration'] = flags.quiet ? undefined : (done) => note(describeGeneration(done));
  const controls = { ...options, onGeneration };
  return flags.resume === undefined ? train(controls) : resumeTraining(flags.resume, controls);
}

async function trainValue(game: string, flags: TrainFlags): Promise<FolderSummary> {
  const training = await import('../../experiments/training/value/train.js');
  const { describeMilestone } = await import('../../experiments/training/value/describe.js');
  const options: ValueTrainOptions = {
    ...flags,
    ...runControls(flags),
    game,
    onMilestone: flags.quiet ? undefined : (milestone) => note(describeMilestone(milestone)),
  };
  const { resume } = flags;
  return resume === undefined ? training.trainValue(options) : training.resumeValueTraining(resume, options);
}

function methodOf({ method, from, resume }: TrainFlags): Method {
  if (resume === undefined) return method ?? (from === undefined ? 'neural' : 'value');
  return existsSync(join(resume, VALUE_TRAINING_FILE)) ? 'value' : 'neural';
}

function checkFlags(game: string | undefined, method: Method, flags: TrainFlags): void {
  const given = (names: readonly string[]): string[] => names.filter((name) => Reflect.get(flags, name) !== undefined);
  if (flags.resume !== undefined) {
    const fixed =
      game ?? given([...SETTING_NAMES, 'decks', 'players', 'moveTimeout', 'out', 'from', 'method']).map(flagOf)[0];
    if (fixed !== undefined)
      throw new InputError(`A training resumes with the game and settings that it stored. Leave out ${fixed}.`);
  } else if (game === undefined) throw new InputError('Name a game to train for, or go on with --resume DIR.');
  const other = method === 'neural' ? 'value' : 'neural';
  const [foreign] = given([...SETTING_NAMES.filter((name) => !(name in TABLES[method])), OWN_FLAG[other]]);
  if (foreign !== undefined) throw new InputError(`${flagOf(foreign)} is for --method ${other}, not ${method}.`);
}

async function run(game: string | undefined, flags: TrainFlags): Promise<void> {
  const method = methodOf(flags);
  checkFlags(game, method, flags);
  if (flags.html !== undefined) (await import('../../datasets/report-file.js')).checkReportPath(flags.html);
  await printSummary(flags, await (method === 'value' ? trainValue : trainNeural)(game ?? '', flags));
}

function addSetting(command: Command, name: string): void {
  const declared = Object.entries(TABLES).filter(([, table]) => name in table);
  const { type, summary } = declared[0][1][name];
  const defaults = declared.map(([method, table]) => `${table[name].default ?? '--iterations'} for ${method}`);
  command.option(`${flagOf(name)} <${type === 'text' ? 'text' : 'n'}>`, `${summary} (default: ${defaults.join(', ')})`);
}

export function register(program: Command): void {
  const method = new Option('--method <agent>', 'the agent to train (default: neural, or value with --from)');
  const backend = new Option('--backend <name>', "TensorFlow's, for neural (default: native if it works)");
  const command = program
    .command('train')
    .description('train a network for the agent "neural" or "value" by self-play')
    .argument('[game]', 'a game spec, such as duels:variant=quick')
    .addOption(method.choices(Object.keys(TABLES)))
    .option('--from <dir>', 'train on from a value model: its folder, or "bundled"')
    .option('--out <dir>', 'new folder for the models (default: a fresh one under runs/)')
    .option('--resume <dir>', 'go on with a training, or print its summary')
    .option('--generations <n>', 'how many in all (default: 10, or as many as --minutes allows)', wholeNumber(1))
    .option('--minutes <n>', 'begin no generation after this long', finiteNumber)
    .option('--html <file>', 'also write a report with the curves')
    .addOption(backend.choices(['native', 'wasm']));
  for (const name of SETTING_NAMES) addSetting(command, name);
  addFieldOptions(command).action(run);
}
