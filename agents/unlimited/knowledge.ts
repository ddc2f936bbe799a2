import type { Rules } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';

export function unlimitedKnowledge(_rules: Rules): Knowledge {
  return {};
}
