/**
 * The workspace as Unlimited's agents, files and studies see it. It is the engine's own object under a narrower type, so
 * it costs nothing at run time. It shows the position that was last given to the rules: see `UnlimitedRules.open`.
 */
import { MAX_OPTIONS as MOST_OPTIONS, type Workspace, workspace as writable } from './state/workspace.js';

export type { Seating } from './state/workspace.js';

type MatchField = 'seating' | 'catalog' | 'format' | 'capacity' | 'players' | 'firstCard' | 'ids';
type TableField = 'game' | 'generators' | 'frame' | 'frames' | 'triggers' | 'lasting' | 'variableTag' | 'variableValue';
type PlayerField = 'readyResources' | 'credits' | 'force' | 'counterTaken' | 'actionsTaken' | 'epicSpent';
type CardField = 'face' | 'card' | 'owner' | 'controller' | 'zone' | 'host' | 'next' | 'seen' | 'copies' | 'status';
type FigureField = 'power' | 'storedPower' | 'storedHp' | 'damage' | 'keywords' | 'flags' | 'raid' | 'restore';
type ListField = 'units' | 'unitCount' | 'upgrades' | 'optionMove' | 'optionCard' | 'optionCount';

type Shown = Pick<Workspace, MatchField | TableField | PlayerField | CardField | FigureField | ListField>;

export type ReadOnlyWorkspace = {
  readonly [Name in keyof Shown]: Shown[Name] extends ArrayLike<infer Item> ? ArrayLike<Item> : Readonly<Shown[Name]>;
};

export const workspace: ReadOnlyWorkspace = writable;

/** `seen` from the first card on, with four cards to a word. */
export const seenWords: ArrayLike<number> = new Int32Array(
  writable.seen.buffer,
  writable.seen.byteOffset + writable.firstCard,
);

/** Declared again, since the build pins a constant but not a name that is only passed on. */
export const MAX_OPTIONS: number = MOST_OPTIONS;
