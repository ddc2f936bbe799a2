/** Reads a line of the card language into a tree. `docs/card-language.md` has the grammar. */
import { InputError } from '../../core/errors.js';

export const MAX_LINE_LENGTH = 2000;
const MAX_DEPTH = 40;
/** A chain of operators nests as deeply as it is long. */
const MAX_OPERATORS = 100;

export interface Node {
  /** A word, an operator, or one of `number`, `text`, `variable`, `stats` and `and` in angle brackets. */
  readonly word: string;
  readonly args: readonly Node[];
  readonly value?: number | string;
}

const TOKEN = /\s*([+-]\d+\/[+-]\d+|\d+|\$\w+|"[^"]*"|[A-Za-z]\w*\(?|<=|>=|==|!=|\+=|[-+*/<>=!|;:,()])/y;
export const COMPARISONS: readonly string[] = ['<=', '>=', '==', '!=', '<', '>'];
const STARTS_OPERAND = /^(?:[\w$"(]|!$)/;

function tokenize(line: string): string[] {
  if (line.length > MAX_LINE_LENGTH)
    throw new InputError(`it is longer than the limit of ${MAX_LINE_LENGTH} characters`);
  const text = line.trimEnd();
  const tokens: string[] = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length; ) {
    const at = TOKEN.lastIndex;
    const match = TOKEN.exec(text);
    if (match === null) throw new InputError(`cannot read "${text.slice(at, at + 20).trim()}"`);
    tokens.push(match[1]);
  }
  return tokens;
}

function numberNode(value: number): Node {
  return { word: '<number>', args: [], value };
}

class Parser {
  private at: number = 0;
  private depth: number = 0;
  private operatorsRead: number = 0;

  constructor(private readonly tokens: readonly string[]) {}

  whole(): Node {
    const node = this.sequence();
    if (this.at < this.tokens.length) throw new InputError(`did not expect "${this.peek()}"`);
    return node;
  }

  private peek(): string {
    return this.tokens[this.at] ?? '';
  }

  private accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.at++;
    return true;
  }

  private list(word: string, item: () => Node, continues: () => boolean): Node {
    const args = [item()];
    while (continues()) args.push(item());
    return args.length === 1 ? args[0] : { word, args };
  }

  private sequence(): Node {
    return this.nested(() =>
      this.list(
        ';',
        () => this.statement(),
        () => this.accept(';'),
      ),
    );
  }

  private nested(read: () => Node): Node {
    if (++this.depth > MAX_DEPTH) throw new InputError(`it is nested more deeply than the limit of ${MAX_DEPTH}`);
    const node = read();
    this.depth--;
    return node;
  }

  /** After a colon, the rest of the enclosing brackets is the word's last argument. */
  private statement(): Node {
    const operator = this.tokens[this.at + 1];
    if (this.peek().startsWith('$') && (operator === '=' || operator === '+=')) {
      const value = this.peek();
      this.at += 2;
      return { word: operator, value, args: [this.conjunction()] };
    }
    const head = this.conjunction();
    return this.accept(':') ? { word: ':', args: [head, this.sequence()] } : head;
  }

  private conjunction(): Node {
    return this.list(
      '<and>',
      () => this.union(),
      () => STARTS_OPERAND.test(this.peek()),
    );
  }

  private union(): Node {
    return this.list(
      '|',
      () => this.negation(),
      () => this.accept('|'),
    );
  }

  private negation(): Node {
    if (this.accept('!')) return { word: '!', args: [this.nested(() => this.negation())] };
    return this.binary(COMPARISONS, () => this.binary(['+', '-'], () => this.binary(['*', '/'], () => this.operand())));
  }

  private binary(operators: readonly string[], operand: () => Node): Node {
    let node = operand();
    while (operators.includes(this.peek())) {
      if (++this.operatorsRead > MAX_OPERATORS)
        throw new InputError(`it has more than the limit of ${MAX_OPERATORS} operators`);
      node = { word: this.tokens[this.at++], args: [node, operand()] };
    }
    return node;
  }

  private operand(): Node {
    const token = this.tokens[this.at++] ?? '';
    if (token === '') throw new InputError('it ends too soon');
    if (token === '(') return this.closed(this.sequence());
    if (token === '-') return { word: '-', args: [numberNode(0), this.nested(() => this.operand())] };
    if (/^[+-]\d/.test(token)) return { word: 'stats', args: token.split('/').map((part) => numberNode(Number(part))) };
    if (/^\d/.test(token)) return numberNode(Number(token));
    if (token.startsWith('$')) return { word: '<variable>', args: [], value: token };
    if (token.startsWith('"')) return { word: '<text>', args: [], value: token.slice(1, -1) };
    if (!/^[A-Za-z]/.test(token)) throw new InputError(`did not expect "${token}"`);
    if (!token.endsWith('(')) return { word: token, args: [] };
    const args = [this.sequence()];
    while (this.accept(',')) args.push(this.sequence());
    return this.closed({ word: token.slice(0, -1), args });
  }

  private closed(node: Node): Node {
    if (!this.accept(')'))
      throw new InputError(this.peek() === '' ? 'a bracket is not closed' : `did not expect "${this.peek()}"`);
    return node;
  }
}

export function parseLine(line: string): Node {
  return new Parser(tokenize(line)).whole();
}
