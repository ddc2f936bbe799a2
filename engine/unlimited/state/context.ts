import type { Ability } from '../model.js';

/** The event that an ability answers. */
export class Happening {
  subject: number = 0;
  /** The other card concerned: the source of damage, the defender, the host. */
  cause: number = 0;
  amount: number = 0;
  /** Who is responsible. */
  player: number = 0;
  detail: number = 0;
}

/** The event being announced. */
export const announced: Happening = new Happening();

/** What words such as "this" and "you" mean: for a running program, or for an ability that is switched on. */
export class Context {
  self: number = 0;
  you: number = 0;
  /** Whose ability it is. It differs from `you` while another player resolves part of it. */
  controller: number = 0;
  /** Values that a lasting or delayed effect remembers from the ability that made it. */
  memoA: number = 0;
  memoB: number = 0;
  ability: Ability = null as unknown as Ability;
  /** Index of the lasting effect that it is, or -1 for an ability on a card. */
  record: number = -1;
  /** The target of that lasting effect. */
  target: number = 0;
  /** For a volatile constant ability, a digest of what it applied to at the last refresh. */
  reach: number = 0;

  constructor(readonly event: Happening) {}
}

/** The context of the top frame. */
export const running: Context = new Context(new Happening());

/** The context in which compiled words are evaluated. */
export let cx: Context = running;

/** Switches the context, and gives the one to restore. */
export function useContext(next: Context): Context {
  const previous = cx;
  cx = next;
  return previous;
}

/** Makes `context` that of an ability of `self`, controlled by `player`. */
export function pointAt(context: Context, self: number, player: number): Context {
  context.self = self;
  context.you = player;
  context.controller = player;
  return context;
}

/** Makes `context` part of the lasting effect that is being applied, with its record and memos. */
export function inherit(context: Context): Context {
  context.record = cx.record;
  context.memoA = cx.memoA;
  context.memoB = cx.memoB;
  return context;
}
