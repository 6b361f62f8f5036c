/** Conflicts in a designer's words. */
import { isArray, isDeepEqual, isPlainObject, partition } from 'remeda';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { Address, Conflict, Difference, Parent, Side } from '../format/conflicts.js';
import { humanize } from '../format/humanize.js';
import type { Project } from '../format/project.js';
import { isOfPlacing } from './addresses.js';
import { flattenWithSides, type FlatJson } from './flat.js';
import { contentOf, idOf, itemAt, itemsOf } from './items.js';
import { hasFields, partSchema, shapeOf, type Schema, type Shape } from './shapes.js';
import {
  countedName,
  isTag,
  metaOf,
  nodeName,
  titleOf,
  titleOfName,
  titleWithin,
} from './titles.js';

export type Version = Side | 'base';

/** How a field shows a value, if not as it is stored. */
export type ShowValue = (at: Address, value: unknown) => string | undefined;

const MOST_LINES = 5;
const LONGEST_LINE = 160;

function shortened(lines: string[]): string[] {
  const shown =
    lines.length > MOST_LINES
      ? [...lines.slice(0, MOST_LINES - 1), `and ${lines.length - MOST_LINES + 1} more`]
      : lines;
  return shown.map((line) =>
    line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line,
  );
}

function plain(value: unknown): string {
  if (isFormula(value)) return String(value.expr);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(Number(value.toPrecision(12)));
  if (isArray(value) && value.length > 1 && value.every(Number.isFinite))
    return `(${value.map(plain).join(', ')})`;
  if (isArray(value)) return value.map(plain).join(', ') || 'None';
  if (!isPlainObject(value)) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name === 'use' ? 'Named curve' : name} ${plain(part)}`)
    .join(', ');
}

function reasonOf({ why, differences }: Conflict): string {
  const { at, in: what, base, ours, theirs } = differences[0]!;
  if (why === 'unknown') return 'The sides differ here, and git did not record what it was before.';
  if (why === 'renamed')
    return 'One side uses another name in its place, and the other has a new use of it. Did its library rename it?';
  if (what === 'name')
    return why
      ? 'One side gave it a name that the other gave to something else, which will get a number after it.'
      : 'The sides gave it different names.';
  if (why === 'used') return 'One side deleted it, and the other has a new use for it.';
  const isAdded = base === undefined && (ours === undefined || theirs === undefined);
  if (at[0] === 'parents' && isAdded) return 'Each side put a node of its own in this place.';
  if (why === 'together') return 'Each change works alone, but they do not work together.';
  if (what === 'order') return 'The sides put them in different orders.';
  if (
    base !== undefined &&
    (ours === undefined || theirs === undefined) &&
    isPlainObject(ours ?? theirs)
  )
    return `One side deleted it, and the other ${at[0] === 'parents' ? 'moved' : 'changed'} it.`;
  if (at[0] === 'parents') return 'The sides put it in different places.';
  return base === undefined && isPlainObject(ours)
    ? 'Both sides added it, differently.'
    : 'Both sides changed it.';
}

export class ConflictWording {
  readonly json: FlatJson;

  /** `project` may hold more than the file, such as what its libraries give it. */
  constructor(
    project: Project,
    private readonly show: ShowValue = () => undefined,
  ) {
    this.json = flattenWithSides(project);
  }

  title({ differences }: Conflict): string {
    const { at, in: what } = differences[0]!;
    return (what === 'name' ? titleOfName(this.json, at) : titleOf(this.json, at).words).join(
      ' › ',
    );
  }

  readonly reason = reasonOf;

  /** What one version has. The first line is about the conflict's title. */
  lines({ differences, why }: Conflict, version: Version): string[] {
    const [cause, ...rest] = differences as [Difference, ...Difference[]];
    if (isOfPlacing(cause.at))
      return [
        version === 'base'
          ? 'Elsewhere'
          : `${differences.length === 1 ? 'The node' : `${differences.length} nodes`} as placed here`,
      ];
    const isWholeNode = ({ at, ours, theirs }: Difference): boolean =>
      ['nodes', 'parents'].includes(at[0]!) &&
      at.length === 2 &&
      (ours === undefined || theirs === undefined);
    const [whole, others] = partition(
      rest.filter(({ at }) => at[0] !== 'editor'),
      isWholeNode,
    );
    const nodes = (start: string, has: (each: Difference) => boolean): string[] => {
      const ids = whole.flatMap((each) => (each.at[0] === 'nodes' && has(each) ? each.at[1]! : []));
      const names = ids.filter((id) => id !== cause.at[1]).map((id) => nodeName(this.json, id));
      return names.length > 0 ? [`${start} ${shortened(names).join(', ')}`] : [];
    };
    return shortened([
      ...this.linesOf(cause, version, why),
      ...nodes('With', (each) => each[version] !== undefined),
      ...nodes('Without', (each) => each[version] === undefined && each.base !== undefined),
      ...others.map((each, index) => {
        // The rest are only counted.
        if (index >= MOST_LINES) return '';
        const words = titleOf(this.json, each.at).words.slice(
          ['nodes', 'parents'].includes(each.at[0]!) ? 1 : 0,
        );
        return `${words.join(' › ')}: ${this.linesOf(each, version, why).join('; ')}`;
      }),
    ]);
  }

  /** Only what the conflict's title is about. */
  earlier({ differences: [cause], why }: Conflict): string {
    return shortened(this.linesOf(cause!, 'base', why)).join('; ');
  }

  /** All on one line. */
  message(conflict: Conflict): string {
    const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
      this.lines(conflict, side).join('; '),
    );
    const [one, other] = conflict.sides;
    return `${this.title(conflict)}: ${reasonOf(conflict)} ${one}: ${ours}. ${other}: ${theirs}.`.replaceAll(
      /\s+/g,
      ' ',
    );
  }

  private linesOf(difference: Difference, version: Version, why: Conflict['why']): string[] {
    const { at, in: what, base, ours, theirs, [version]: value } = difference;
    const { schema } = titleOf(this.json, at);
    if (what === 'name') return [`Called ${String(value)}`];
    if (what === 'order' && isArray(value))
      return [value.flatMap((id) => this.itemTitle(at, String(id))).join(', ')];
    const present = ours ?? theirs;
    if (value === undefined) {
      const isThing =
        (isPlainObject(present) && !isFormula(present)) || idOf(present) === at.at(-1);
      if (isThing) return [base === undefined || why === 'unknown' ? 'Not there' : 'Deleted'];
      return [at[0] === 'variants' ? 'Inherited' : this.text(at, schema, undefined)];
    }
    if (at[0] === 'parents') return [this.place(value ?? {})];
    const rival = version === 'base' ? present : ((version === 'ours' ? theirs : ours) ?? base);
    const lines = this.parts(at, schema, value, rival, []);
    if (ours !== undefined && theirs !== undefined)
      return lines.length > 0 ? lines : ['Without the change'];
    if (version === 'base' && lines.length > 0 && isPlainObject(value)) return lines;
    const state = version === 'base' ? 'There' : base === undefined ? 'Added' : 'Kept';
    if (idOf(value) === at.at(-1) && !isPlainObject(value)) return [state];
    if (!isPlainObject(value) || isFormula(value)) return [this.text(at, schema, value)];
    return rival === undefined ? [state] : [state, ...lines];
  }

  private itemTitle(list: Address, id: string): string[] {
    if (list[0] === 'nodes' && list[2] === 'children')
      return this.json.nodes[id] ? [nodeName(this.json, id)] : [];
    return titleOf(this.json, [...list, id]).words.slice(-1);
  }

  private place({ node, tree, x }: Parent): string {
    if (node !== undefined) return `Under ${nodeName(this.json, node)}`;
    return `${x === undefined ? 'At the top of' : 'Parked beside'} ${humanize(String(tree))}`;
  }

  private text(at: Address, schema: Schema | undefined, given: unknown): string {
    const value = given ?? metaOf(schema).default;
    if (value === undefined) return 'Not set';
    return this.show(at, value) ?? plain(value);
  }

  /** Those that a rival lacks, or else those that only it has, or else those that stand elsewhere. */
  private looseItems(
    at: Address,
    shape: Shape,
    list: unknown[],
    rival: readonly unknown[],
  ): string[] {
    const lines = (
      items: readonly unknown[],
      isShown: (item: unknown, index: number) => boolean,
    ): string[] =>
      items.flatMap((item, index) =>
        isShown(item, index)
          ? `${countedName(at.at(-1)!, index + 1)}: ${this.parts([...at, ''], partSchema(shape, ''), item, undefined, []).join(', ')}`
          : [],
      );
    const missingFrom = (items: readonly unknown[]): ((item: unknown) => boolean) => {
      const contents = new Set(items.map(contentOf));
      return (item) => !contents.has(contentOf(item));
    };
    const added = lines(list, missingFrom(rival));
    if (added.length > 0) return added;
    const lost = lines(rival, missingFrom(list)).map((line) => `Without ${line}`);
    return lost.length > 0 ? lost : lines(list, (item, index) => !isDeepEqual(item, rival[index]));
  }

  /** Its smallest parts that differ from a rival's. */
  private parts(
    at: Address,
    schema: Schema | undefined,
    value: unknown,
    rival: unknown,
    words: string[],
  ): string[] {
    if (isDeepEqual(value, rival)) return [];
    const line = (text: string): string =>
      words.length > 0 ? `${words.join(' › ')}: ${text}` : text;
    const shape = value === undefined ? undefined : shapeOf(schema, value);
    if (!shape)
      return [
        line(
          value === undefined && isPlainObject(rival) ? 'Not there' : this.text(at, schema, value),
        ),
      ];
    const isLike = rival !== undefined && shapeOf(schema, rival) === shape;
    const [items, others] = [itemsOf(value), itemsOf(isLike ? rival : undefined)];
    if (!items || !others)
      return this.looseItems(at, shape, [value].flat(), isArray(rival) ? rival : []).map(line);
    if (isArray(value) && !value.some(isPlainObject)) return [line(plain(value))];
    return [...new Set([...items.keys(), ...others.keys()])].flatMap((step) => {
      const part = partSchema(shape, step);
      if (step === 'id' && hasFields(shape)) return [];
      if (isTag(part)) return isLike ? [] : line(metaOf(part).title!);
      const named = titleWithin(
        this.json,
        { schema, value: items.has(step) ? value : rival, list: at.at(-1) },
        [step],
      ).words;
      return this.parts(
        [...at, step],
        part,
        items.get(step),
        isLike ? itemAt(rival, step) : undefined,
        [...words.slice(-1), ...named],
      );
    });
  }
}
