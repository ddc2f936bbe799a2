/** The conversation with the person: the table, the numbered moves, and their answers. */
import { createInterface, type Interface } from 'node:readline';
import { didYouMean } from '../../../engine/core/nearest.js';
import type { Draw } from '../../report/scene.js';
import { sceneText } from '../../report/scene-text.js';
import { type Adviser, describeRanking } from './adviser.js';
import type { Sitting } from './sitting.js';

const HELP = 'Give a move by its number or its words, or type hint, undo, table or quit.';
const PROMPT = '> ';

export class Terminal {
  hints: number = 0;
  undos: number = 0;
  private isClosed: boolean = false;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;

  constructor(
    input: NodeJS.ReadableStream,
    private readonly output: NodeJS.WritableStream,
  ) {
    this.reader = createInterface({ input, output, prompt: PROMPT });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on('close', () => {
      this.isClosed = true;
    });
    this.reader.on('SIGINT', () => this.reader.close());
  }

  /** Names from users' files may hold control characters, which a terminal would obey. */
  readonly say = (text: string): void => {
    this.output.write(`${text.replaceAll(/[^\P{Cc}\n]/gu, '?')}\n`);
  };

  close(): void {
    this.reader.close();
  }

  /** Gives false if the person leaves before the end. */
  async play(sitting: Sitting, draw: Draw, adviser: Adviser): Promise<boolean> {
    this.say(HELP);
    while (sitting.playOn()) if (!(await this.takeTurn(sitting, draw, adviser))) return false;
    this.say(`\n${sceneText(draw(sitting.state, sitting.person))}\n`);
    return true;
  }

  private async takeTurn(sitting: Sitting, draw: Draw, adviser: Adviser): Promise<boolean> {
    const { rules, state } = sitting;
    const moves = sitting.legalMoves();
    const texts = moves.map((move) => rules.moveText(state, move));
    // Where moves are themselves numbers, as columns are, a second numbering would mislead.
    const isNumbered = !texts.some((text) => /^\d+$/.test(text));
    const menu = isNumbered
      ? texts.map((text, at) => `${String(at + 1).padStart(3)}. ${text}`)
      : [`Moves: ${texts.join(', ')}`];
    const show = (): void => this.say(['', sceneText(draw(state, sitting.person)), ...menu].join('\n'));
    for (show(); ; ) {
      const answer = await this.ask();
      if (answer === null || answer === 'quit') return false;
      const meant = meantBy(answer, texts, isNumbered);
      if (answer === 'hint') {
        this.hints++;
        this.say(describeRanking(await adviser.rank(state, `hint ${sitting.made.length}`)));
      } else if (answer === 'undo') {
        if (sitting.undo()) {
          this.undos++;
          this.say('Your last move is taken back.');
          return true;
        }
        this.say('You have made no move to take back.');
      } else if (answer === 'table') show();
      else if (meant.length === 1) {
        sitting.choose(moves[meant[0]]);
        return true;
      } else if (meant.length > 1) this.say(`That could be: ${meant.map((at) => texts[at]).join('; ')}.`);
      else
        this.say(
          answer === '' || answer === 'help' ? HELP : `That is not a move here.${didYouMean(answer, texts)} ${HELP}`,
        );
    }
  }

  /** Null once the input has ended. */
  private async ask(): Promise<string | null> {
    // Piped answers are still waiting after the input has closed, when readline may not be used.
    if (this.isClosed) this.output.write(PROMPT);
    else this.reader.prompt();
    const { done, value } = await this.lines.next();
    if (done || !this.reader.terminal) this.say('');
    return done ? null : value.trim().toLowerCase();
  }
}

/** The moves that an answer could mean: by their whole text, their number, or a part of their text. */
function meantBy(answer: string, texts: readonly string[], isNumbered: boolean): number[] {
  const where = (holds: (text: string, at: number) => boolean): number[] =>
    [...texts.keys()].filter((at) => holds(texts[at].toLowerCase(), at));
  const whole = where((text) => text === answer);
  if (whole.length > 0 || answer === '') return whole;
  return /^\d+$/.test(answer)
    ? where((_, at) => isNumbered && at + 1 === Number(answer))
    : where((text) => text.includes(answer));
}
