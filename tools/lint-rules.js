// The project's own lint rules, which keep the architecture as docs/maintainers/architecture.md describes it.

import { dirname, relative, resolve } from 'node:path';

/** These run without a browser or Node, and give the same bits everywhere. */
const PURE = [
  'sim',
  'pilot',
  'replay',
  'sites',
  'scoring',
  'coach',
  'experiments',
  'modes',
  'learning',
  'progress',
  'sandbox',
  'exercises',
];

/** The folders of src/, from the bottom up. Each may import only those that come before it. */
const FOLDERS = [
  ...PURE,
  'i18n',
  'platform',
  'storage',
  'input',
  'audio',
  'render',
  'ui',
  'hud',
  'navigation',
  'stage',
  'game',
  'play',
  'views',
  'screens',
];

/** These may import less than that. */
const MAY_IMPORT_ONLY = {
  replay: ['sim'],
  platform: [],
  input: ['sim'],
  render: ['sim', 'i18n'],
  cli: PURE,
};

const partsOf = (file) => relative('src', file).split(/[\\/]/);

function mayImport(from, to) {
  if (from === to || to === '..' || from.endsWith('.ts')) return true;
  const below = FOLDERS.slice(0, Math.max(0, FOLDERS.indexOf(from)));
  return (MAY_IMPORT_ONLY[from] ?? below).includes(to);
}

const importsGoOneWay = {
  create(context) {
    const from = partsOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = partsOf(resolve(dirname(context.filename), source.value));
      const report = (message) => context.report({ node: source, message });
      if (to[0] === 'modes' && to.length > 2 && !['modes', 'views'].includes(from[0])) {
        report('Only the modes and their views may look inside a mode. Ask modes/modes.ts.');
      } else if (!mayImport(from[0], to[0])) {
        report(`${from[0]} may not import ${to[0]}: see docs/maintainers/architecture.md.`);
      }
    }
    return { ImportDeclaration: check, ImportExpression: check, ExportNamedDeclaration: check };
  },
};

const noHiddenState = {
  create: (context) => ({
    'Program > VariableDeclaration[kind="let"], ExportNamedDeclaration > [kind="let"]': (node) =>
      context.report({ node, message: 'Keep state in an object that is passed in.' }),
  }),
};

/** Only + - * / %, these, and rounding give the same bits in every JavaScript engine. */
const EXACT_MATHS = 'abs ceil floor imul max min PI round sign sqrt trunc'.split(' ');

const pureCodeIsExact = {
  create(context) {
    if (!PURE.includes(partsOf(context.filename)[0])) return {};
    const inexact = (node) =>
      context.report({ node, message: 'This differs between engines: use sim/maths.ts.' });
    const clock = (node) => context.report({ node, message: 'Pure code is told the time.' });
    return {
      '[operator="**"], [operator="**="]': inexact,
      'MemberExpression[object.name="Math"]': (node) =>
        EXACT_MATHS.includes(node.property.name) || inexact(node),
      'MemberExpression[object.name="Date"][property.name="now"]': clock,
      '[callee.name="Date"][arguments.length=0]': clock,
    };
  },
};

export default {
  meta: { name: 'apollo11' },
  rules: {
    'imports-go-one-way': importsGoOneWay,
    'no-hidden-state': noHiddenState,
    'pure-code-is-exact': pureCodeIsExact,
  },
};
