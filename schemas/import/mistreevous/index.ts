import { isArray, isPlainObject } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { wholeFrom, type Reader } from '../../../runtime/brain/format/reader.js';
import type { ProjectBuilder } from '../common/builder.js';
import { readJson, type Document } from '../common/document.js';
import { languageOf, type Importer } from '../common/importer.js';
import { fieldsOf, refuseMissing, requiredName } from '../common/fields.js';
import { ImportedKey, type Scalar, type Value } from '../common/keys.js';
import {
  firstThatWorks,
  inOrder,
  inverted,
  keepRunning,
  reactiveSelector,
  withText,
} from '../common/shapes.js';
import { refuse, type SourcePosition } from '../common/source.js';
import {
  CALLBACKS,
  COMMENTS,
  GUARDS,
  KIND_NAMES,
  KINDS,
  type Commented,
  type MistreevousKind,
} from './kinds.js';
import { readMdsl } from './mdsl.js';

const MAIN = '';
const COUNT = wholeFrom(0);

const CHANGES = {
  loop: 'A counted repeat or retry ends on the tick of its last round, one step sooner than in mistreevous.',
  all: '"all" waits for every child and then succeeds, where mistreevous fails if they all failed.',
  lotto: "A lotto draws from the agent's seed, so its picks differ from mistreevous's.",
  zeroWeight: 'A weight of 0 is now 1, which is how mistreevous treats it.',
  wait: "A wait counts the agent's time from the tick that starts it, not the wall clock.",
  guard:
    'A guard is now a condition before its node, asked once a tick and not again at each node below.',
  idleGuard: 'mistreevous ignores a guard on a named root or a branch, so it is only kept as text.',
  callback:
    'The entry, step and exit callbacks are not called. They are kept as text on their nodes.',
  args: 'Arguments reach the game by name, as arg1, arg2 and so on.',
};

function isCount(value: unknown): value is number {
  return typeof value === 'number' && COUNT.accepts(value);
}

/** A whole number, or the least and the most to draw from. */
function readRange(fields: Reader, name: string): number | [number, number] | undefined {
  if (!isArray(fields.raw(name)))
    return fields.has(name) ? fields.number(name, 0, COUNT) : undefined;
  const [least, most] = fields.pair(name)!;
  if (!isCount(least) || !isCount(most) || least > most)
    fields.report(`"${name}" must be two whole numbers from 0, the lower first.`, name);
  return least === most ? least : [least, most];
}

class MistreevousImporter {
  constructor(
    private readonly document: Document,
    private readonly builder: ProjectBuilder,
  ) {}

  roots(roots: Reader[]): void {
    const { treeNames, trees } = this.builder;
    const ids = roots.map((root) => root.text('id') ?? MAIN);
    // Named first, so that the main tree is the one to give way if a root is called "main".
    ids.forEach((id, index) => id !== MAIN && treeNames.of(id, this.placeOf(roots[index]!)));
    roots.forEach((root, index) => {
      if (root.raw('type') !== 'root') root.report('Expected a root node here.', 'type');
      const id = ids[index]!;
      const name = treeNames.of(id, this.placeOf(root), id || 'main');
      if (trees.has(name))
        root.report(
          id === MAIN ? 'Only one root may be without a name.' : `Two roots are named "${id}".`,
        );
      if (id === MAIN) this.builder.main = name;
      trees.set(name, {
        root: this.withAttributes(root, this.children(root, 'root', 0)[0]!, id === MAIN),
      });
      root.log.finish();
    });
  }

  private placeOf({ source }: Reader): SourcePosition {
    return this.document.placeOf(source);
  }

  private tell(fields: Reader, change: keyof typeof CHANGES): void {
    this.builder.report.add(this.placeOf(fields), CHANGES[change]);
  }

  private children(fields: Reader, type: MistreevousKind, depth: number): NodeDefinition[] {
    const field = KINDS[type];
    if (!field) return [];
    const children =
      field === 'child' && fields.has(field) ? [fields.object(field)] : fields.list(field);
    if (children.length === 0) refuseMissing(fields, field, `A ${type} node needs a child.`);
    return children.map((child) => this.node(child, depth));
  }

  private node(fields: Reader, depth: number): NodeDefinition {
    return this.builder.node(this.placeOf(fields), depth, () => {
      requiredName(fields, 'type');
      const type = fields.choice('type', KIND_NAMES)!;
      if (type === 'root') fields.report('A root cannot be under another node.');
      return this.withAttributes(
        fields,
        this.convert(fields, type, this.children(fields, type, depth + 1)),
        type !== 'branch',
      );
    });
  }

  private convert(
    fields: Reader,
    type: MistreevousKind,
    children: NodeDefinition[],
  ): NodeDefinition {
    switch (type) {
      case 'sequence':
        return inOrder(children);
      case 'selector':
        return firstThatWorks(children);
      case 'parallel':
        return { type, children };
      case 'race':
        return { type: 'parallel', succeedOn: 1, failOn: 'all', children };
      case 'all':
        this.tell(fields, 'all');
        return {
          type: 'parallel',
          children: children.map((child) => ({ type: 'succeed', children: [child] })),
        };
      case 'lotto':
        return this.lotto(fields, children);
      case 'repeat':
      case 'retry':
        return this.loop(fields, type, children);
      case 'succeed':
      case 'fail':
        return { type, children };
      case 'action':
      case 'condition':
        return this.call(fields, type);
      case 'wait':
        return this.wait(fields);
      case 'branch':
        return this.builder.subtree(requiredName(fields, 'ref'), this.placeOf(fields));
      default:
        return inverted(children[0]!);
    }
  }

  private lotto(fields: Reader, children: NodeDefinition[]): NodeDefinition {
    const weights = fields.raw('weights') ?? children.map(() => 1);
    if (!isArray(weights) || weights.length !== children.length || !weights.every(isCount))
      fields.report('A lotto needs a whole number as the weight of each child.', 'weights');
    this.tell(fields, 'lotto');
    (weights as number[]).forEach((weight, index) => {
      if (weight === 0) this.tell(fields, 'zeroWeight');
      if (weight > 1) children[index]!.weight = weight;
    });
    return { type: 'random', children };
  }

  private loop(
    fields: Reader,
    type: 'repeat' | 'retry',
    children: NodeDefinition[],
  ): NodeDefinition {
    const count = readRange(fields, type === 'repeat' ? 'iterations' : 'attempts');
    if (isArray(count)) {
      const args = new Map([
        ['min', count[0]],
        ['max', count[1]],
      ]);
      return this.builder.custom(type, args, children, this.placeOf(fields));
    }
    if (count) this.tell(fields, 'loop');
    if (type === 'repeat') return { type, count, children };
    // A retry makes at least one attempt, so none is spelt as no rounds and a failure.
    return count === 0
      ? inverted({ type: 'repeat', count, children })
      : { type, attempts: count, children };
  }

  private wait(fields: Reader): NodeDefinition {
    const duration = readRange(fields, 'duration');
    if (duration === undefined) return keepRunning();
    this.tell(fields, 'wait');
    return {
      type: 'wait',
      seconds: isArray(duration) ? [duration[0] / 1000, duration[1] / 1000] : duration / 1000,
    };
  }

  private values(fields: Reader): Value[] {
    const args = fields.raw('args') ?? [];
    if (!isArray(args)) fields.report('"args" must be a list.', 'args');
    return (args as unknown[]).map((value) => {
      if (!isArray(value) && !isPlainObject(value)) return value as Scalar;
      const place = this.placeOf(fields);
      if (isPlainObject(value) && typeof value.$ === 'string' && Object.keys(value).length === 1)
        return this.builder.blackboard.use(value.$, place);
      this.builder.report.add(place, 'An argument that was a list or an object is now JSON text.');
      return JSON.stringify(value);
    });
  }

  private call(fields: Reader, kind: 'action' | 'condition'): NodeDefinition {
    const args = new Map(this.values(fields).map((value, index) => [`arg${index + 1}`, value]));
    if (args.size > 0) this.tell(fields, 'args');
    return this.builder[kind](requiredName(fields, 'call'), args, this.placeOf(fields));
  }

  /** A guard node tests a formula and cannot ask the game, but these two recheck in the same way. */
  private guarded(
    node: NodeDefinition,
    guard: Reader,
    name: (typeof GUARDS)[number],
  ): NodeDefinition {
    this.tell(guard, 'guard');
    const test = this.call(guard, 'condition');
    const label = `${name === 'while' ? 'While' : 'Until'} ${guard.text('call')}`;
    if (guard.flag('succeedOnAbort'))
      return { ...reactiveSelector([name === 'while' ? inverted(test) : test, node]), label };
    return { type: 'sequence', label, children: [name === 'while' ? test : inverted(test), node] };
  }

  private withAttributes(
    fields: Reader,
    node: NodeDefinition,
    hasWorkingGuards: boolean,
  ): NodeDefinition {
    withText(node, 'note', (fields.source as Commented)[COMMENTS]?.join('\n'));
    const guards = GUARDS.filter((name) => fields.has(name));
    for (const name of CALLBACKS.filter((each) => fields.has(each)))
      this.keepAsText(node, fields.object(name), name, 'callback');
    if (hasWorkingGuards)
      return guards.reduceRight(
        (inner, name) => this.guarded(inner, fields.object(name), name),
        node,
      );
    for (const name of guards) this.keepAsText(node, fields.object(name), name, 'idleGuard');
    return node;
  }

  private keepAsText(
    node: NodeDefinition,
    call: Reader,
    name: string,
    change: keyof typeof CHANGES,
  ): void {
    const args = this.values(call).map((value) =>
      value instanceof ImportedKey ? `$${value.name}` : JSON.stringify(value),
    );
    const ending = call.flag('succeedOnAbort') ? ' then succeed' : '';
    withText(
      node,
      'script',
      `${name}(${[requiredName(call, 'call'), ...args].join(', ')})${ending}`,
    );
    this.tell(call, change);
  }
}

function isMistreevous(json: unknown): boolean {
  const first = isArray(json) ? json[0] : json;
  return isPlainObject(first) && 'type' in first;
}

function importMistreevous(document: Document, builder: ProjectBuilder): void {
  const { value } = document;
  const roots = (isArray(value) ? value : [value]).map((root, index) => {
    const path = isArray(value) ? [index] : [];
    return isPlainObject(root)
      ? fieldsOf(document, root, path)
      : refuse(document.placeAt(path), 'Expected a root node here.');
  });
  new MistreevousImporter(document, builder).roots(roots);
}

export const mistreevous: Importer = {
  recognises(file, language) {
    if (language === 'json')
      return isMistreevous(readJson(file).value) && (!file.isFound || /"root"/.test(file.text));
    const looksLikeIt = !file.isFound && /\broot\b/i.test(file.text);
    return language === 'text' && (looksLikeIt || /\.mdsl$/i.test(file.path));
  },
  read(files, _, builder) {
    for (const file of files)
      importMistreevous(languageOf(file) === 'json' ? readJson(file) : readMdsl(file), builder);
  },
};
