/**
 * The second half of the build: makes the hot modules in `dist/` reach functions and constants through a local `const`.
 *
 * To V8, a declared function and any imported or exported name is a variable, and it checks the value at every use, even
 * in a call that it has inlined. It trusts a plain `const`. The rules are thousands of small calls, so this is worth about
 * a tenth of their time. Lines keep their numbers, and functions their names.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'acorn';
import { ancestor, simple as walk } from 'acorn-walk';

const HOT_FOLDERS = ['engine', 'agents', 'workers/play'];
const LOOPS = ['ForStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'];

const parseModule = (source) => parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
const isInFunction = (ancestors) => ancestors.some(({ type }) => type.includes('Function'));
const pinned = (name) => `${name}$`;

/** What a module declares and imports at its top level. */
function outline(path, source) {
  const tree = parseModule(source);
  const exported = tree.body.filter(({ type }) => type === 'ExportNamedDeclaration').map((node) => node.declaration);
  const functions = [...tree.body, ...exported].filter((node) => node?.type === 'FunctionDeclaration');
  const constants = exported
    .filter((node) => node?.kind === 'const' && node.declarations.length === 1)
    .map(({ declarations: [{ id }], end }) => ({ name: id.name, at: end }));
  const links = tree.body
    .filter((node) => node.source)
    .map(({ type, source: from, specifiers }) => ({
      path: posix.join(posix.dirname(path), from.value),
      specifiers: type === 'ImportDeclaration' ? specifiers.filter(({ imported }) => imported) : [],
    }));
  return { path, source, tree, functions: functions.map(({ id }) => id.name), constants, links };
}

function leadsTo(from, target, modules, seen = new Set()) {
  if (from === undefined || seen.has(from)) return false;
  seen.add(from);
  return from === target || from.links.some(({ path }) => leadsTo(modules.get(path), target, modules, seen));
}

/** Where loading the module first calls or constructs one of `names`; Infinity if it never does. */
function firstCallAtLoad(tree, names) {
  let first = Number.POSITIVE_INFINITY;
  const visit = ({ callee, start }, _state, ancestors) => {
    if (names.includes(callee.name) && !isInFunction(ancestors)) first = Math.min(first, start);
  };
  ancestor(tree, { CallExpression: visit, NewExpression: visit });
  return first;
}

/** In a cycle, one module can call another's function before that one has run and made its constants. */
function mayBeCalledEarly(module, modules) {
  const isInCycle = (other) => leadsTo(module, other, modules) && leadsTo(other, module, modules);
  const cycle = [...modules.values()].filter(isInCycle);
  if (cycle.length === 1) return false;
  return cycle.some(({ tree, functions, links }) => {
    const imported = links.filter(({ path }) => cycle.includes(modules.get(path))).flatMap((link) => link.specifiers);
    return Number.isFinite(firstCallAtLoad(tree, [...functions, ...imported.map(({ local }) => local.name)]));
  });
}

/** A function has its value before any module runs. A constant has it in time only if the two modules are in no cycle. */
function settledImports(module, modules) {
  return module.links.flatMap(({ path, specifiers }) => {
    const from = modules.get(path);
    if (from === undefined) return [];
    const constants = leadsTo(from, module, modules) ? [] : from.constants.map(({ name }) => name);
    const settled = new Set([...from.functions, ...constants]);
    return specifiers.filter(({ imported }) => settled.has(imported.name)).map(({ local }) => local.name);
  });
}

/** The places that read a name and may be renamed, and every name that is declared or assigned. */
function namesIn(tree) {
  const uses = [];
  const bound = [];
  const shorthands = new Set();
  let hasClosure = false;
  walk(tree, {
    Identifier: (node) => uses.push(node),
    VariablePattern: ({ name }) => bound.push(name),
    Property: ({ shorthand, start }) => shorthand && shorthands.add(start),
    Function: () => {
      hasClosure = true;
    },
  });
  return { uses: uses.filter(({ start }) => !shorthands.has(start)), bound, hasClosure };
}

function pinModule(module, modules) {
  const { uses, bound } = namesIn(module.tree);
  const candidates = [
    ...settledImports(module, modules).map((name) => ({ name, at: 0, bindings: 0 })),
    ...module.functions.map((name) => ({ name, at: 0, bindings: 1 })),
    ...module.constants.map((constant) => ({ ...constant, bindings: 1 })),
  ];
  const edits = candidates.flatMap(({ name, at, bindings }) => {
    // A name that is also bound or assigned elsewhere in the module may not always mean the same thing.
    if (bound.filter((other) => other === name).length !== bindings) return [];
    // An earlier build may have left the file.
    if (bound.includes(pinned(name))) return [];
    const renamed = uses.filter((use) => use.name === name);
    if (renamed.length === 0) return [];
    const declaration = { start: at, end: at, text: `const ${pinned(name)} = ${name}; ` };
    return [declaration, ...renamed.map(({ start, end }) => ({ start, end, text: pinned(name) }))];
  });
  return applyEdits(module.source, edits);
}

/** At one place, what replaces text goes in first, so that what is inserted there ends up before it. */
function applyEdits(source, edits) {
  return edits
    .sort((a, b) => b.start - a.start || b.end - a.end)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}

/** Inside a loop, V8 can lose sight of the fact that a module's constant is one. So the loop gets copies of its own. */
function pinInLoops(source) {
  const tree = parseModule(source);
  const { bound } = namesIn(tree);
  // A copy is made even if the loop never reads it, so the constant must be set before any of the module's code can run.
  const firstCall = firstCallAtLoad(tree, bound);
  const constants = tree.body
    .filter(({ kind, end }) => kind === 'const' && end <= firstCall)
    .flatMap(({ declarations }) => declarations.map(({ id }) => id.name))
    .filter((name) => bound.filter((other) => other === name).length === 1);
  const edits = [];
  const visit = (loop, _state, ancestors) => {
    const outer = ancestors.slice(0, -1).map(({ type }) => type);
    if (outer.some((type) => LOOPS.includes(type) || type === 'LabeledStatement')) return;
    if (!isInFunction(ancestors)) return;
    const { uses, hasClosure } = namesIn(loop);
    const renamed = uses.filter(({ name }) => constants.includes(name));
    if (hasClosure || renamed.length === 0) return;
    const copies = [...new Set(renamed.map(({ name }) => `${name}$$ = ${name}`))];
    edits.push({ start: loop.start, end: loop.start, text: `{ const ${copies.join(', ')}; ` });
    edits.push(...renamed.map(({ start, end, name }) => ({ start, end, text: `${name}$$` })));
    edits.push({ start: loop.end, end: loop.end, text: ' }' });
  };
  ancestor(tree, Object.fromEntries(LOOPS.map((type) => [type, visit])));
  return applyEdits(source, edits);
}

/** Takes and gives a map from each module's path to its source. */
export function pinNames(sources) {
  const modules = new Map([...sources].map(([path, source]) => [path, outline(path, source)]));
  const pin = (module) => (mayBeCalledEarly(module, modules) ? module.source : pinInLoops(pinModule(module, modules)));
  return new Map([...modules].map(([path, module]) => [path, pin(module)]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const inDist = (path) => new URL(`../dist/${path}`, import.meta.url);
  const paths = HOT_FOLDERS.flatMap((folder) =>
    readdirSync(inDist(folder), { recursive: true }).map((file) => posix.join(folder, file.replaceAll('\\', '/'))),
  ).filter((path) => path.endsWith('.js'));
  const sources = new Map(paths.map((path) => [path, readFileSync(inDist(path), 'utf8')]));
  for (const [path, source] of pinNames(sources)) writeFileSync(inDist(path), source);
}
