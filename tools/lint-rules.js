// The project's own lint rules, which keep the architecture as docs/architecture.md describes it.

import { dirname, relative, resolve } from 'node:path';

const ENGINE = ['sim', 'rules', 'pilot', 'replay', 'sites'];
const PURE = [...ENGINE, 'modes', 'progress'];
const PARTS = ['input', 'render', 'audio', 'i18n', 'storage', 'platform', 'ui'];

/** What each folder of src/ may import besides itself. `view` is the modes' views. */
const MAY_IMPORT = {
  sim: [],
  rules: ['sim', 'pilot'],
  pilot: ['sim'],
  replay: ['sim'],
  sites: ['sim', 'replay'],
  modes: ENGINE,
  progress: PURE,
  input: ['sim'],
  render: ['sim', 'i18n'],
  audio: PURE,
  i18n: PURE,
  storage: PURE,
  platform: [],
  ui: [...PURE, 'i18n'],
  game: [...PURE, ...PARTS, 'view'],
  view: [...PURE, ...PARTS, 'game'],
  screens: [...PURE, ...PARTS, 'view', 'game'],
  cli: PURE,
};

const partsOf = (file) => relative('src', file).split(/[\\/]/);

function layerOf(parts) {
  const isView = parts[0] === 'modes' && parts.some((part) => /^(mode-)?views?(\.ts)?$/.test(part));
  return isView ? 'view' : parts[0];
}

const importsGoOneWay = {
  create(context) {
    const from = partsOf(context.filename);
    const allowed = MAY_IMPORT[layerOf(from)];
    function check({ source }) {
      if (!allowed || !source?.value?.startsWith('.')) return;
      const to = partsOf(resolve(dirname(context.filename), source.value));
      const report = (message) => context.report({ node: source, message });
      if (to[0] === 'modes' && to.length > 2 && from[0] !== 'modes') {
        report('Code outside the modes reaches one only through modes.ts or views.ts.');
      } else if (![layerOf(from), '..', ...allowed].includes(layerOf(to))) {
        report(`${layerOf(from)} may not import ${layerOf(to)}: see docs/architecture.md.`);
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
    if (!PURE.includes(layerOf(partsOf(context.filename)))) return {};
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
