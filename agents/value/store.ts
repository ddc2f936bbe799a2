import { CannotPlayError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';
import { ModelStore } from '../model-store.js';
import type { ValueModel } from './model.js';
import { parseValueModel } from './model-format.js';

const store: ModelStore<ValueModel> = new ModelStore(parseValueModel);

/** The model in a folder, or else the game's bundled one. */
export function loadValueModel(folder: string | undefined, rules: Rules, knowledge: Knowledge): ValueModel {
  if (folder !== undefined) return store.load(folder);
  if (knowledge.valueModel !== undefined) return store.loadBundled(knowledge.valueModel);
  throw new CannotPlayError(
    `Kessel has no value model of its own for ${rules.name} with this setup. Write value:model=DIR, with a folder that ` +
      '"kessel train --method value" wrote.',
  );
}
