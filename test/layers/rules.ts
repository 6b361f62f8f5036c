/** Each rule takes imports, and gives a line for each that breaks it. */
import { posix } from 'node:path';

const isIn = (path, folder) => path === folder || path.startsWith(`${folder}/`);
const describe = ({ from, to, library }) => `${from} imports ${to ?? library}`;

/** The table under "Layout" in the architecture page. */
export function layersIn(page) {
  return [...page.matchAll(/^\| `([\w/-]+)` *\|[^|]*\|([^|]*)\|([^|]*)\|$/gm)].map(
    ([, folder, folders, packages]) => ({
      folder,
      allowed: [...folders.matchAll(/`(.*?)`/g)].map(([, each]) => each),
      packages: packages.trim().split(/, | and /),
    }),
  );
}

function kindOf(library) {
  if (/^(node:|electron(\/|$))/.test(library)) return 'Node';
  return /react/.test(library) ? 'React' : 'Plain';
}

export function againstLayers(imports, layers) {
  const layerOf = (path) => layers.findLast(({ folder }) => isIn(path, folder));
  return imports
    .filter(({ from, to, library }) => {
      const layer = layerOf(from);
      if (!layer) return true;
      return library
        ? !layer.packages.includes(kindOf(library))
        : layerOf(to) !== layer && !layer.allowed.some((folder) => isIn(to, folder));
    })
    .map(describe);
}

const featureOf = (path) => /^renderer\/features\/([^/]+)\//.exec(path ?? '')?.[1];

/** From outside, a feature is reached by its index alone, and by no feature that comes before it. */
export function againstFeatureOrder(imports, order) {
  return imports
    .filter(({ from, to }) => {
      const [user, used] = [from, to].map(featureOf);
      if (!used || used === user) return false;
      const isLater = user !== undefined && order.indexOf(used) >= order.indexOf(user);
      return isLater || to !== `renderer/features/${used}/index.ts`;
    })
    .map(describe);
}

/** The two folders themselves, and the two that hold them where their paths part. */
function folderPairs({ from, to }) {
  const [a, b] = [from, to].map((file) => posix.dirname(file).split('/'));
  const fork = a.findIndex((name, depth) => name !== b[depth]);
  const siblings = fork >= 0 && fork < b.length;
  return [
    [a.join('/'), b.join('/')],
    ...(siblings ? [[a, b].map((path) => `${path.slice(0, fork + 1).join('/')}/**`)] : []),
  ].filter(([one, other]) => one !== other);
}

/** A folder and its own subfolder count too. Each line is one way round a cycle. */
export function folderCycles(imports) {
  const next = new Map();
  for (const each of imports.filter(({ to }) => to))
    for (const [from, to] of folderPairs(each))
      next.set(from, (next.get(from) ?? new Map()).set(to, each));

  const [cycles, seen] = [[], new Set()];
  function visit(folder, way) {
    const start = way.findIndex((step) => step.folder === folder);
    if (start >= 0)
      cycles.push(
        way
          .slice(start)
          .map(({ by }) => describe(by))
          .join('; '),
      );
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const [to, by] of next.get(folder) ?? []) visit(to, [...way, { folder, by }]);
  }
  for (const folder of next.keys()) visit(folder, []);
  return cycles;
}

const STORE_MAKERS = ['create', 'createStore'];

function calleeOf(node) {
  return node?.type === 'CallExpression' ? (calleeOf(node.callee) ?? node.callee.name) : undefined;
}

/** What a module would hold or do merely by being imported. */
export function moduleState({ body }) {
  return body.flatMap((statement) => {
    const { type, kind, declarations } = statement.declaration ?? statement;
    if (type === 'ExpressionStatement') return 'a statement';
    if (type !== 'VariableDeclaration') return [];
    const { id, init } = declarations[0];
    const isEmptyCollection =
      init?.type === 'NewExpression' &&
      ['Map', 'Set'].includes(init.callee.name) &&
      init.arguments.length === 0;
    return kind !== 'const' || isEmptyCollection || STORE_MAKERS.includes(calleeOf(init))
      ? id.name
      : [];
  });
}
