/**
 * Every place where a project names something that it declares. Renaming, finding uses, copying a
 * branch and the check for unused things all read this one list.
 */
import { isArray, isPlainObject } from 'remeda';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { Argument, OptionDefinition } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { fieldKey } from '../../runtime/design-time/analysis/candidates.js';
import type { Check } from '../../runtime/design-time/checks/definition.js';
import type { Intervention } from '../../runtime/design-time/recording/script.js';
import { keysNamedBy, type Bindings } from '../../runtime/design-time/sandbox/format/bindings.js';
import type { SceneDefinition } from '../../runtime/design-time/sandbox/format/scene.js';
import type { NamedSection } from '../format/field.js';
import { listNodes, type NodePlace } from '../format/node-places.js';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { namesInFormula } from './formula-names.js';

export interface Use {
  /** The map that declares the name, such as `['blackboard']` or `['trees', 'hunt', 'params']`. */
  scope: Path;
  name: string;
  path: Path;
  /** The name is the text at the path, the last step of the path, or part of a formula there. */
  form: 'text' | 'field' | 'formula';
  /** Where it starts, if it is only part of that text or step. */
  start?: number;
  /** A setting that belongs to the thing, and goes when the thing is deleted. */
  isSetting?: boolean;
}

const KEYS: Path = ['blackboard'];
const CLOCK_NAMES = ['time', 'dt'];

function inText(scope: Path, name: string | undefined, path: Path): Use[] {
  return name === undefined ? [] : [{ scope, name, path, form: 'text' }];
}

function inFields(scope: Path, map: object | undefined, path: Path): Use[] {
  return Object.keys(map ?? {}).map((name) => ({
    scope,
    name,
    path: [...path, name],
    form: 'field',
  }));
}

function asSetting(use: Use): Use {
  return { ...use, isSetting: true };
}

class UseFinder {
  constructor(private readonly project: Project) {}

  /** A tree's parameter hides a key of the same name. */
  private keyScope(name: string, tree?: string): Path {
    const isParameter = tree !== undefined && own(own(this.project.trees, tree)?.params, name);
    return isParameter ? ['trees', tree, 'params'] : KEYS;
  }

  private inFormula(source: unknown, path: Path, within: { tree?: string; list?: string }): Use[] {
    if (typeof source !== 'string') return [];
    return namesInFormula(source).flatMap(({ name, start, isField }): Use[] => {
      if (isField && within.list === undefined) return [];
      const scope = isField ? [...KEYS, within.list!, 'fields'] : this.keyScope(name, within.tree);
      const isClock =
        scope === KEYS && CLOCK_NAMES.includes(name) && !own(this.project.blackboard, name);
      return isClock ? [] : [{ scope, name, path, form: 'formula', start }];
    });
  }

  inNode({ node, path, tree }: NodePlace): Use[] {
    const formula = (source: unknown, ...at: Path): Use[] =>
      this.inFormula(source, [...path, ...at], { tree });
    const inArguments = (givenAt: string, given: Record<string, Argument> = {}): Use[] =>
      Object.entries(given).flatMap(([param, value]) =>
        isFormula(value) ? formula(value.expr, givenAt, param, 'expr') : [],
      );
    const call = (
      [section, field, name]: [string, string, string | undefined],
      givenAt: string,
      given: Record<string, Argument> = {},
    ): Use[] => [
      ...inText([section], name, [...path, field]),
      ...inFields([section, name ?? '', 'params'], given, [...path, givenAt]).map(asSetting),
      ...inArguments(givenAt, given),
    ];
    switch (node.type) {
      case 'action':
        return call(['actions', 'action', node.action], 'args', node.args);
      case 'condition':
        return [
          ...formula(node.when, 'when'),
          ...call(['conditions', 'call', node.call], 'args', node.args),
        ];
      case 'subtree':
        return call(['trees', 'tree', node.tree], 'bind', node.bind);
      case 'custom':
        return inArguments('args', node.args);
      case 'guard':
        return formula(node.when, 'when');
      case 'utility':
        return inText(['decisions'], node.decision, [...path, 'decision']);
      case 'stateMachine':
        return (node.transitions ?? []).flatMap(({ when }, index) =>
          formula(when, 'transitions', index, 'when'),
        );
      case 'set':
        return Object.entries(node.values ?? {}).flatMap(([name, value]): Use[] => [
          {
            scope: this.keyScope(name, tree),
            name,
            path: [...path, 'values', name],
            form: 'field',
          },
          ...formula(value, 'values', name),
        ]);
      default:
        return [];
    }
  }

  /** A check or a situation names a key, or a field of a list's candidate as `fieldKey` has it. */
  private inChartedKey(text: string, path: Path, form: 'text' | 'field'): Use[] {
    const { blackboard = {} } = this.project;
    const list = own(blackboard, text)
      ? undefined
      : Object.keys(blackboard).find((name) => text.startsWith(fieldKey(name, '')));
    if (list === undefined) return [{ scope: KEYS, name: text, path, form }];
    const start = fieldKey(list, '').length;
    return [
      { scope: KEYS, name: list, path, form },
      { scope: [...KEYS, list, 'fields'], name: text.slice(start), path, form, start },
    ];
  }

  inSituation(values: object = {}, path: Path): Use[] {
    return Object.entries(values).flatMap(([name, value]) => [
      ...this.inChartedKey(name, [...path, name], 'field'),
      ...inRecords(name, value, [...path, name]),
    ]);
  }

  inCheck(check: Check, path: Path): Use[] {
    const named = (section: NamedSection, ...at: Path): Use[] =>
      inText([section], valueAt(check, at) as string | undefined, [...path, ...at]);
    if (check.type === 'chooses' || check.type === 'crossover')
      return [
        ...named('variants', 'variant'),
        ...named('decisions', 'decision'),
        ...(check.type === 'crossover' && check.input !== undefined
          ? this.inChartedKey(check.input, [...path, 'input'], 'text')
          : []),
        ...this.inSituation(check.values, [...path, 'values']),
      ];
    return [
      ...named('variants', 'variant'),
      ...named('scenes', 'scene'),
      ...named('actions', 'does', 'action'),
      ...named('actions', 'during', 'action'),
      ...this.inFormula(valueAt(check, ['when']), [...path, 'when'], {}),
      ...(check.script ?? []).flatMap(({ changes = [] }, cue) =>
        changes.flatMap((change, index) =>
          inChange(change, [...path, 'script', cue, 'changes', index]),
        ),
      ),
    ];
  }

  inOption({ when, each: list, into, considerations = [] }: OptionDefinition, path: Path): Use[] {
    return [
      ...inText(KEYS, list, [...path, 'each']),
      ...inText(KEYS, into, [...path, 'into']),
      ...this.inFormula(when, [...path, 'when'], { list }),
      ...considerations.flatMap(({ input }, index) =>
        this.inFormula(input, [...path, 'considerations', index, 'input'], { list }),
      ),
    ];
  }
}

function inRecords(key: string, value: unknown, path: Path): Use[] {
  return (isArray(value) ? value : []).flatMap((record, index) =>
    isPlainObject(record) ? inFields([...KEYS, key, 'fields'], record, [...path, index]) : [],
  );
}

function inValues(values: object = {}, path: Path): Use[] {
  return [
    ...inFields(KEYS, values, path),
    ...Object.entries(values).flatMap(([key, value]) => inRecords(key, value, [...path, key])),
  ];
}

function inChange(change: Intervention, path: Path): Use[] {
  if (change.change === 'answer')
    return inText(['conditions'], change.condition, [...path, 'condition']);
  if (!('key' in change)) return [];
  return [
    ...inText(KEYS, change.key, [...path, 'key']),
    ...('value' in change ? inRecords(change.key, change.value, [...path, 'value']) : []),
  ];
}

function inBindings({ keys, actions = {}, conditions }: Bindings = {}): Use[] {
  return [
    ...inFields(KEYS, keys, ['bindings', 'keys']),
    ...inFields(['actions'], actions, ['bindings', 'actions']),
    ...inFields(['conditions'], conditions, ['bindings', 'conditions']),
    ...Object.entries(actions).flatMap(([name, binding]) => {
      const path = ['bindings', 'actions', name];
      return [
        ...keysNamedBy(binding).flatMap(([setting, key]) => inText(KEYS, key, [...path, setting])),
        ...(['effects', 'effectsPerSecond', 'sets'] as const).flatMap((part) =>
          inValues(binding[part], [...path, part]),
        ),
      ];
    }),
  ];
}

function inScene({ npcs = [], pickups = [], events = [] }: SceneDefinition, path: Path): Use[] {
  return [
    ...npcs.flatMap(({ tree, variant, values }, index) => [
      ...inText(['trees'], tree, [...path, 'npcs', index, 'tree']),
      ...inText(['variants'], variant, [...path, 'npcs', index, 'variant']),
      ...inValues(values, [...path, 'npcs', index, 'values']),
    ]),
    ...pickups.flatMap(({ effects }, index) =>
      inValues(effects, [...path, 'pickups', index, 'effects']),
    ),
    ...events.flatMap((event, index) =>
      event.event === 'setKeys' ? inValues(event.values, [...path, 'events', index, 'values']) : [],
    ),
  ];
}

function inSettings({
  main,
  blackboard = {},
  bindings,
  scenes = {},
  variants = {},
  editor,
  export: exported = {},
}: Project): Use[] {
  return [
    ...inText(['trees'], main, ['main']),
    ...Object.entries(blackboard).flatMap(([name, key]) =>
      inRecords(name, key.default, [...KEYS, name, 'default']),
    ),
    ...inBindings(bindings),
    ...Object.entries(scenes).flatMap(([name, scene]) => inScene(scene, ['scenes', name])),
    ...Object.entries(variants).flatMap(([name, variant]) =>
      (['blackboard', 'decisions'] as const).flatMap((section) =>
        inFields([section], variant[section], ['variants', name, section]),
      ),
    ),
    ...(['trees', 'decisions'] as const).flatMap((section) =>
      (exported[section] ?? []).flatMap((name, index) =>
        inText([section], name, ['export', section, index]),
      ),
    ),
    ...inText(['variants'], exported.variant, ['export', 'variant']),
    ...inFields(['trees'], editor?.parked, ['editor', 'parked']),
    ...inFields(['trees'], editor?.canvases, ['editor', 'canvases']),
  ].map(asSetting);
}

/** Names that are not declared are listed too. */
export function findUses(project: Project): Use[] {
  const finder = new UseFinder(project);
  return [
    ...listNodes(project).flatMap((place) => finder.inNode(place)),
    ...Object.entries(project.decisions ?? {}).flatMap(([name, { options = [] }]) =>
      options.flatMap((option, index) =>
        finder.inOption(option, ['decisions', name, 'options', index]),
      ),
    ),
    ...inSettings(project),
    ...Object.entries(project.situations ?? {}).flatMap(([name, { values }]) =>
      finder.inSituation(values, ['situations', name, 'values']).map(asSetting),
    ),
    ...Object.entries(project.checks ?? {}).flatMap(([name, check]) =>
      finder.inCheck(check, ['checks', name]),
    ),
  ];
}

export function isUseOf(use: Use, scope: Path, name: string): boolean {
  return (
    use.name === name &&
    use.scope.length === scope.length &&
    scope.every((step, index) => step === use.scope[index])
  );
}

/** The section of the project that declares the name, unless it is a parameter or a list's field. */
export function sectionOf({ scope }: Pick<Use, 'scope'>): NamedSection | undefined {
  return scope.length === 1 ? (scope[0] as NamedSection) : undefined;
}

export function isParameterOf({ scope }: Use, tree: string): boolean {
  return scope.length === 3 && scope[0] === 'trees' && scope[1] === tree;
}
