/** Parses YAML or JSON within limits, in time that is in proportion to its size. */
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import type { CST, Document, LineCounter, Node, Pair, YAMLMap } from 'yaml';
import { InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import { MAX_TEXT_BYTES } from './text-file.js';

export const MAX_NESTING = 64;
/** Keys, values, lists and mappings, with each alias counted as all that it stands for. */
export const MAX_VALUES = 100_000;
/** Punctuation, spacing and comments are tokens too. Indented JSON has up to six for each value. */
const MAX_TOKENS = 6 * MAX_VALUES;
const MAX_TEXT_LENGTH = 10_000;
/** An object with one of these as a key cannot be copied or shown as text. */
const RESERVED_KEYS: readonly string[] = ['__proto__', 'toString'];
const TOO_DEEP = `values are nested more deeply than the limit of ${MAX_NESTING} levels`;
const TOO_MANY = `the file has more than the limit of ${MAX_VALUES} values`;

/** The library's own checks of keys and aliases take quadratic time, so `settle` makes them. */
const OPTIONS = { merge: true, uniqueKeys: false, schema: 'core', resolveKnownTags: false } as const;

/** A document with no aliases left in it. */
export class YamlDocument {
  readonly document: Document;
  /** Loaded on first use: it is 73 modules, and many commands read no YAML. */
  private readonly yaml: typeof Yaml = createRequire(import.meta.url)('yaml');
  private readonly lines: LineCounter = new this.yaml.LineCounter();
  private readonly pairs: Map<YAMLMap, Map<string, Pair>> = new Map();

  constructor(
    text: string,
    private readonly file: string,
  ) {
    const [first, second] = this.compose(text);
    const [problem] = first.errors;
    if (problem !== undefined) this.refuse(problem.pos[0], problem.message);
    if (second !== undefined) this.refuse(second.range[0], 'a second document starts here. Keep one in each file');
    this.document = first;
    this.settle();
  }

  /** `file:line` of the value at a path of keys and indices, or of its nearest parent that exists. */
  placeOf(path: readonly PropertyKey[]): string {
    const { isMap, isNode, isSeq } = this.yaml;
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const key of path) {
      // A field's place is its key's. Keys are compared as text, since YAML reads `3:` as a number.
      const pair = isMap(node) ? this.pairs.get(node)?.get(String(key)) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker) && marker.range) offset = marker.range[0];
    }
    return this.placeAt(offset);
  }

  /** The text of the value at a path as it was typed, if it is one value. */
  typedAs(path: readonly PropertyKey[]): string | undefined {
    const node = this.document.getIn(path, true);
    return this.yaml.isScalar(node) ? node.source : undefined;
  }

  private placeAt(offset: number): string {
    return `${this.file}:${this.lines.linePos(offset).line}`;
  }

  private refuse(at: number | Node, problem: string): never {
    const offset = typeof at === 'number' ? at : (at.range?.[0] ?? 0);
    throw new InputError(`${this.placeAt(offset)}: ${problem}${/[.?]$/.test(problem) ? '' : '.'}`);
  }

  /** The first two documents. The library makes an error of every slip, and their stacks would take seconds. */
  private compose(text: string): [Document.Parsed, Document.Parsed | undefined] {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      const [first, second] = new this.yaml.Composer(OPTIONS).compose(this.tokens(text), true, text.length);
      return [first, second];
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }

  private *tokens(text: string): Generator<CST.Token> {
    const parser = new this.yaml.Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let count = 0;
    for (const lexeme of new this.yaml.Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === 'error') return yield* parser.end();
      }
      // The stack also holds the document and the value being read.
      if (parser.stack.length > MAX_NESTING + 2) this.refuse(parser.offset, TOO_DEEP);
      if (++count > MAX_TOKENS) this.refuse(parser.offset, TOO_MANY);
    }
    yield* parser.end();
  }

  /** Puts what each alias stands for in its place, and walks on into it, so that the limits hold for the whole. */
  private settle(): void {
    const { isAlias, isCollection, isMap, isScalar, visit } = this.yaml;
    const anchors = new Map<string, Node>();
    const anchored = new Set<Node>();
    let values = 0;
    let characters = 0;
    visit(this.document, {
      Node: (_, node, path) => {
        if (isAlias(node)) {
          const hint = (): string => didYouMean(node.source, anchors.keys());
          return anchors.get(node.source) ?? this.refuse(node, `no anchor &${node.source} is set above.${hint()}`);
        }
        if (node.anchor !== undefined && !anchored.has(node)) anchors.set(node.anchor, node);
        if (node.anchor !== undefined) anchored.add(node);
        if (++values > MAX_VALUES) this.refuse(node, TOO_MANY);
        const length = isScalar(node) && typeof node.value === 'string' ? node.value.length : 0;
        if (length > MAX_TEXT_LENGTH)
          this.refuse(node, `a value is longer than the limit of ${MAX_TEXT_LENGTH} characters`);
        characters += length;
        if (characters > MAX_TEXT_BYTES)
          this.refuse(node, `aliases make over the limit of ${MAX_TEXT_BYTES} characters`);
        if (isCollection(node) && path.filter(isCollection).length >= MAX_NESTING) this.refuse(node, TOO_DEEP);
        if (isMap(node) && !this.pairs.has(node)) this.pairs.set(node, this.pairsByKey(node));
        return undefined;
      },
    });
  }

  private pairsByKey(map: YAMLMap): Map<string, Pair> {
    const { isNode, isScalar } = this.yaml;
    const pairs = new Map<string, Pair>();
    for (const pair of map.items) {
      const { key } = pair;
      if (!isScalar(key)) this.refuse(isNode(key) ? key : map, 'a key must be a word or a number');
      // The merge key, <<, is a symbol.
      if (typeof key.value === 'symbol') continue;
      const name = String(key.value ?? '');
      if (RESERVED_KEYS.includes(name)) this.refuse(key, `"${name}" cannot be a key`);
      if (pairs.has(name)) this.refuse(key, `"${name}" is given twice, and keys must be unique`);
      pairs.set(name, pair);
    }
    return pairs;
  }
}
