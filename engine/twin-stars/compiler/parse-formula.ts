/** A name, with its arguments if it is called; or an operator with its operands. */
export type Term =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'name'; readonly name: string; readonly args?: readonly Term[] }
  | { readonly kind: 'operator'; readonly operator: string; readonly args: readonly Term[] };

export const MAX_NUMBER = 999;
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
/** Loosest first. `not` binds more loosely than a comparison, so that `not a > b` reads as it sounds. */
const LEVELS: readonly (readonly string[])[] = [['or'], ['and'], ['not'], COMPARISONS, ['+', '-'], ['*', '/', '%']];
const NAME = /^\p{L}[\p{L}\d_.]*$/u;
const TOKEN = /\d+(?:\.\d+)?|\p{L}[\p{L}\d_.]*|[=!<>]=|&&|\|\||\S/gu;
const SPELLINGS: Readonly<Record<string, string>> = {
  '=': '==',
  '&&': 'and',
  '||': 'or',
  '!': 'not',
  '≥': '>=',
  '≤': '<=',
  '−': '-',
  '–': '-',
  '×': '*',
};

export function parseFormula(text: string, fail: (problem: string) => never): Term {
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;

  const refuse = (wanted: string): never => {
    const token = tokens[next];
    if (token === undefined) return fail(`"${text}" ends where ${wanted} is needed.`);
    const hint = Object.hasOwn(SPELLINGS, token) ? ` Did you mean "${SPELLINGS[token]}"?` : '';
    return fail(`"${text}" has "${token}" where ${wanted} is needed.${hint}`);
  };
  const take = (token: string): boolean => tokens[next] === token && ++next > 0;
  const close = (): void => void (take(')') || refuse('")"'));

  const operand = (): Term => {
    if (take('-')) return { kind: 'operator', operator: '-', args: [{ kind: 'number', value: 0 }, operand()] };
    if (take('+')) return operand();
    if (take('(')) {
      const inner = level(0);
      close();
      return inner;
    }
    const token = tokens[next] ?? '';
    if (/^\d+$/.test(token) && Number(token) <= MAX_NUMBER) return { kind: 'number', value: Number(tokens[next++]) };
    if (!NAME.test(token)) refuse(`a name or a whole number up to ${MAX_NUMBER}`);
    next++;
    if (!take('(')) return { kind: 'name', name: token };
    const args = [level(0)];
    while (take(',')) args.push(level(0));
    close();
    return { kind: 'name', name: token, args };
  };

  const level = (depth: number): Term => {
    const operators = LEVELS[depth];
    if (operators === undefined) return operand();
    if (operators[0] === 'not') {
      return take('not') ? { kind: 'operator', operator: 'not', args: [level(depth)] } : level(depth + 1);
    }
    let left = level(depth + 1);
    for (let count = 0; operators.includes(tokens[next]); count++) {
      if (operators === COMPARISONS && count > 0) fail(`"${text}" chains comparisons. Join them with "and".`);
      left = { kind: 'operator', operator: tokens[next++], args: [left, level(depth + 1)] };
    }
    return left;
  };

  const term = level(0);
  if (next < tokens.length) refuse('an operator');
  return term;
}
