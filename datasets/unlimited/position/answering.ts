/**
 * Plays one move of a position file, fitting its `choose` list to the questions that come up.
 *
 * An answer may be implied (a target means yes) or needless (there was only one), so the readings are tried in turn,
 * the most literal first, until one uses up the list.
 */
import { InputError } from '../../../engine/core/errors.js';
import { GAME_OVER, type Struct } from '../../../engine/core/rules.js';
import type { UnlimitedRules } from '../../../engine/unlimited/game.js';
import { modeWording } from '../../../engine/unlimited/language/wording.js';
import { Ask, type Question } from '../../../engine/unlimited/model.js';
import { abilityText, optionText, optionWords, promptFor } from '../../../engine/unlimited/move-text.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { listOptions, openQuestion } from '../../../engine/unlimited/rules/machine.js';
import { extraOf, kindOf, Move } from '../../../engine/unlimited/rules/moves.js';
import { playerName } from '../../../engine/unlimited/rules/narration.js';
import { ALL_SEEING } from '../../../engine/unlimited/view.js';
import { isDecline, type Matcher } from './matching.js';
import type { MoveEntry } from './schema.js';

const s = workspace;

function listedMoves(): number[] {
  return Array.from({ length: s.optionCount }, (_, at) => s.optionMove[at]);
}

/** Readings tried before giving up. */
const MAX_TRIES = 20_000;

/** A move or answer that the rules do not allow, as against a question that was left unanswered. */
export class IllegalMoveError extends InputError {}

export interface Reading {
  readonly state: Struct;
  readonly narration: readonly string[];
}

/** One way to answer a question: the move, and how many answers from the list it uses. */
interface Attempt {
  readonly move: number;
  readonly uses: number;
  /** It exploits a unit that the list does not name, there being no other way to pay. */
  readonly exploitsUnasked?: boolean;
}

function isOrdering({ ask }: Question): boolean {
  return ask === Ask.Trigger || ask === Ask.TriggerPlayer || ask === Ask.Replacement;
}

/** An answer as `choose` takes it, with what it does where that is not plain. */
function answerAt(at: number, question: Question): string {
  const move = s.optionMove[at];
  const extra = extraOf(move);
  const name = (): string => optionWords(at, question).stem.replace(/^(choose|resolve|apply|name|resource) /, '');
  switch (kindOf(move)) {
    case Move.Yes:
      return 'yes';
    case Move.No:
      return 'no';
    case Move.Done:
      return 'done';
    case Move.Player:
      return playerName(extra);
    case Move.Number:
      return String(extra);
    case Move.Mode:
      return `${extra + 1} (${modeWording(question, extra)})`;
    case Move.Trigger:
    case Move.Replace:
      return `${name()}: ${abilityText(move)}`;
    default:
      return kindOf(move) === Move.Use ? optionText(at, question) : name();
  }
}

function legalAnswers(question: Question): string {
  return Array.from({ length: s.optionCount }, (_, at) => answerAt(at, question)).join(' / ');
}

export class MovePlayer {
  private answers: readonly string[] = [];
  private tries: number = 0;
  private failure: { readonly used: number; readonly error: InputError } | null = null;

  /** With `anyOrder`, triggers that the file does not order go in any order that works, even if it matters. */
  constructor(
    private readonly rules: UnlimitedRules,
    private readonly matcher: Matcher,
    private readonly place: string,
    private readonly anyOrder: boolean,
  ) {}

  play(from: Reading, entry: MoveEntry): Reading {
    if (this.rules.actor(from.state) === GAME_OVER)
      throw new IllegalMoveError(`${this.place}: the game is already over.`);
    const question = this.open(from.state);
    const options = this.matcher.actions(entry);
    if (options.length !== 1) {
      const legal = `Legal moves for p${this.rules.actor(from.state) + 1}: ${legalAnswers(question)}.`;
      if (options.length === 0) throw new IllegalMoveError(`${this.place}: this move is not legal. ${legal}`);
      throw new InputError(`${this.place}: this move could mean more than one thing. ${legal}`);
    }
    const host = entry.attack === undefined && entry.target !== undefined ? [entry.target] : [];
    this.answers = [...host, ...(entry.choose ?? [])];
    const reading = this.follow(from, { move: s.optionMove[options[0]], uses: 0 }, 0);
    if (reading === null) throw this.failure?.error;
    return reading;
  }

  private open(state: Struct): Question {
    this.rules.open(state);
    listOptions();
    return openQuestion();
  }

  /** Keeps the first complaint of the reading that got furthest. */
  private fail(used: number, error: () => InputError): null {
    if (this.failure === null || used > this.failure.used) this.failure = { used, error: error() };
    return null;
  }

  private follow(from: Reading, attempt: Attempt, usedBefore: number): Reading | null {
    if (++this.tries > MAX_TRIES)
      throw new InputError(`${this.place}: there are too many ways to read this move. Give the order of its triggers.`);
    const state = from.state.slice();
    const narration = [...from.narration];
    this.rules.step(state, attempt.move, (event) => narration.push(event.text));
    const reading = { state, narration };
    const used = usedBefore + attempt.uses;
    const next: string | undefined = this.answers[used];
    const question = this.rules.actor(state) === GAME_OVER ? null : this.open(state);
    if (question === null || question.ask === Ask.Action) {
      if (next === undefined) return reading;
      return this.fail(
        used,
        () => new IllegalMoveError(`${this.place}: no question is left for the answer "${next}".`),
      );
    }
    const complaint = this.complaint(question, next, this.rules.actor(state));
    const everyOrder = isOrdering(question) ? listedMoves() : [];
    // A list that says "done" without naming that unit means to stop short of it, and is not read as exploiting it.
    const stopsShort = attempt.exploitsUnasked === true && question.ask === Ask.Exploit && complaint.forced;
    for (const option of this.attempts(question, used)) {
      if (stopsShort && option.move === Move.Done && option.uses > 0) continue;
      const result = this.follow(reading, option, used);
      if (result !== null) return result;
    }
    const result = everyOrder.length > 1 && !complaint.answered ? this.inAnyOrder(reading, everyOrder, used) : null;
    if (result === 'matters') {
      this.failure = {
        used: Number.MAX_SAFE_INTEGER,
        error: new InputError(`${this.place}: the order matters here. ${complaint.text}`),
      };
      return null;
    }
    if (result !== null || complaint.forced) return result;
    const wrong = next !== undefined && !complaint.ambiguous;
    const start =
      next === undefined
        ? 'a question is not answered.'
        : `"${next}" is ${complaint.ambiguous ? 'ambiguous' : 'not a legal answer'}.`;
    return this.fail(
      used,
      () => new (wrong ? IllegalMoveError : InputError)(`${this.place}: ${start} ${complaint.text}`),
    );
  }

  private complaint(
    question: Question,
    next: string | undefined,
    actor: number,
  ): { text: string; forced: boolean; answered: boolean; ambiguous: boolean } {
    const matches = next === undefined ? 0 : this.matcher.answers(next, question).length;
    const forced = s.optionCount === 1;
    const text = forced ? '' : `p${actor + 1} must ${promptFor(question)}. Legal answers: ${legalAnswers(question)}.`;
    return { text, forced, answered: matches === 1 && question.ask === Ask.TriggerPlayer, ambiguous: matches > 1 };
  }

  /** An order that the file leaves out is no fault if every order that fits the answers ends the same way. */
  private inAnyOrder(from: Reading, moves: readonly number[], used: number): Reading | 'matters' | null {
    let first: Reading | null = null;
    const outcome = (reading: Reading): string =>
      JSON.stringify(this.rules.view(reading.state, ALL_SEEING), (key, value) =>
        key === 'discard' || key === 'upgrades' ? value.map((card: unknown) => JSON.stringify(card)).sort() : value,
      );
    for (const move of moves) {
      const reading = this.follow(from, { move, uses: 0 }, used);
      if (reading === null) continue;
      if (this.anyOrder) return reading;
      if (first !== null && outcome(first) !== outcome(reading)) return 'matters';
      first ??= reading;
    }
    return first;
  }

  private attempts(question: Question, used: number): Attempt[] {
    const moves = listedMoves();
    const meant = (at: number): number[] => {
      const options = at < this.answers.length ? this.matcher.answers(this.answers[at], question) : [];
      return options.length === 1 ? [moves[options[0]]] : [];
    };
    const literal = meant(used).map((move) => ({ move, uses: 1 }));
    const needless = this.anyOrder && isOrdering(question) ? [] : literal;
    if (moves.length === 1)
      return [{ move: moves[0], uses: 0, exploitsUnasked: question.ask === Ask.Exploit }, ...needless];
    const next: string | undefined = this.answers[used];
    // Nobody resources a card in the regroup phase unless the file says so.
    if (question.ask === Ask.Resource) return [...literal, { move: Move.Done, uses: 0 }];
    if (next === undefined) return [];
    if (question.ask === Ask.TriggerPlayer) {
      const owners = moves.filter((move) => this.matcher.hasTriggerFrom(next, extraOf(move)));
      return owners.length === 1 ? [...literal, { move: owners[0], uses: 0 }] : literal;
    }
    const accepting = moves.filter((move) => !isDecline(move));
    if (accepting.length === moves.length) return literal;
    const only = accepting.length === 1 ? accepting : [];
    if (next.toLowerCase() === 'yes') {
      const named = meant(used + 1).filter((move) => !isDecline(move) && move !== Move.Yes);
      return [...literal, ...only.map((move) => ({ move, uses: 1 })), ...named.map((move) => ({ move, uses: 2 }))];
    }
    if (/^(no|done)$/i.test(next)) return literal;
    return [...literal, ...only.map((move) => ({ move, uses: 0 }))];
  }
}
