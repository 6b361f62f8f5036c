/** Writes Beehave scenes as Godot saves them, and runs their imports. */
import { mapValues } from 'remeda';
import { loadBrain } from '../../runtime/brain/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { allNodes } from './imports.js';

const FOLDERS = {
  beehave_tree: '',
  beehave_root: '',
  selector: 'composites/',
  sequence: 'composites/',
  simple: 'composites/',
  blackboard: 'leaves/',
  action: 'leaves/',
};

/** Beehave's scripts go by their file names, such as `sequence_star`, and the game's by paths. */
export function scriptPath(kind) {
  if (kind.includes('.')) return `res://${kind}`;
  if (kind === 'blackboard') return 'res://addons/beehave/blackboard.gd';
  const folder = FOLDERS[kind] ?? FOLDERS[kind.split('_')[0]] ?? 'decorators/';
  return `res://addons/beehave/nodes/${folder}${kind}.gd`;
}

/** `kind` is a script, a .tscn file to instance, or a class of Godot's. Values are Godot's text. */
export const node = (kind, { name, ...properties } = {}, ...children) => ({
  kind,
  name,
  properties,
  children,
});

export const tree = (...children) => node('beehave_tree', { name: 'Brain' }, ...children);

export function scene(root, format = 3) {
  const [ids, sections] = [new Map(), []];
  const resource = (kind) => {
    if (!ids.has(kind)) ids.set(kind, ids.size + 1);
    return `ExtResource("${ids.get(kind)}")`;
  };
  function write({ kind, name = `Node${sections.length}`, properties, children }, parent) {
    const [isInstance, isClass] = [kind.endsWith('.tscn'), /^[A-Z]\w*$/.test(kind)];
    const what = isInstance ? `instance=${resource(kind)}` : `type="${isClass ? kind : 'Node'}"`;
    sections.push(
      [
        `[node name="${name}" ${what}${parent ? ` parent="${parent}"` : ''}]`,
        ...(isInstance || isClass ? [] : [`script = ${resource(kind)}`]),
        ...Object.entries(properties).map(([key, value]) => `${key} = ${String(value)}`),
      ].join('\n'),
    );
    const path = !parent ? '.' : parent === '.' ? name : `${parent}/${name}`;
    for (const child of children) write(child, path);
  }
  write(root);
  const resources = [...ids].map(
    ([kind, id]) =>
      `[ext_resource type="${kind.endsWith('.tscn') ? 'PackedScene' : 'Script'}" path="${scriptPath(kind)}" id="${id}"]`,
  );
  return `${[`[gd_scene format=${format}]`, ...resources, ...sections].join('\n\n')}\n`;
}

/** `action` stands for every action and custom node. Game conditions answer no. */
export function exportedAgent(project, action, seed = 1) {
  const customs = allNodes(project).filter(({ type }) => type === 'custom');
  return loadBrain(JSON.stringify(exportBrain(project)), {
    actions: mapValues(project.actions ?? {}, () => action),
    conditions: mapValues(project.conditions ?? {}, () => () => false),
    nodes: Object.fromEntries(customs.map(({ name }) => [name, action])),
  }).createAgent({ seed });
}
