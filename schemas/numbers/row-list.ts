/** Turns described fields into rows. */
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { defaultValue, rangeOf } from '../../runtime/brain/format/values.js';
import type { Field, Fields } from '../format/field.js';
import { humanize } from '../format/humanize.js';
import { KEY_FIELDS } from '../format/keys.js';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { isNumbers } from '../variants/overrides.js';
import { stepOf } from './names.js';
import type { NumberRow, Stored } from './row.js';

/** Something that has numbers. */
export interface Holder extends Pick<NumberRow, 'name' | 'owners' | 'path' | 'steps' | 'unnamed'> {
  json: unknown;
}

export type Details = Partial<NumberRow> & {
  /** What its numbers are called, if it is a range. */
  parts?: string[];
  /** It is idle unless a variant has it, whatever the base has. */
  isOnlyForVariants?: boolean;
};

const AXES = ['x', 'y', 'z'];

/** A field of a holder that has numbers of its own. Its name is the holder's unless `more` says. */
export function inside(holder: Holder, field: string, more: Partial<Holder> = {}): Holder {
  return {
    ...holder,
    json: valueAt(holder.json, [field]),
    path: [...holder.path, field],
    steps: holder.steps && [...holder.steps, field],
    ...more,
  };
}

/** The item of a list at a place, which variants know by an id. */
export function itemOf(
  list: Holder,
  index: number,
  id: string,
  name: string,
  title: string,
): Holder {
  const [json, path] = [valueAt(list.json, [index]), [...list.path, index] as Path];
  return {
    json,
    path,
    name: `${list.name}.${name}`,
    owners: [...list.owners, title],
    steps: list.steps && [...list.steps, id],
    unnamed: valueAt(json, ['id']) === undefined ? { path, id } : list.unnamed,
  };
}

export function entriesOf(holder: Holder): string[] {
  return Object.keys(holder.json ?? {});
}

export function inUnitsOf(key: KeyDefinition | undefined): Details {
  return key?.type === 'number' ? { key, unitRange: rangeOf(key) } : {};
}

export class RowList {
  readonly rows: NumberRow[] = [];
  private readonly variants: unknown[];
  private readonly names = new Map<string, number>();

  constructor(readonly project: Project) {
    this.variants = Object.values(project.variants ?? {});
  }

  /** `isIdle` holds only while neither the base nor a variant has the number. */
  add(
    holder: Holder,
    name: string,
    { parts, isIdle, isOnlyForVariants, ...details }: Details,
  ): void {
    const { json: stored, ...place } = inside(holder, name);
    const { steps } = place;
    const overrides = steps ? this.variants.map((each) => valueAt(each, steps)) : [];
    const isVaried = overrides.some((each) => each !== undefined);
    const row: NumberRow = {
      ...place,
      name: `${holder.name}.${stepOf(name)}`,
      label: humanize(name),
      isFormula: isFormula(stored),
      isIdle:
        isFormula(stored) || (!isVaried && (isOnlyForVariants || (isIdle && stored === undefined))),
      ...details,
    };
    const size = [row.fallback, stored, ...overrides].reduce<number>(
      (most, each) => Math.max(most, Array.isArray(each) ? each.length : 0),
      0,
    );
    if (size === 0) this.push(row);
    for (const [part, word] of (parts ?? AXES).slice(0, size).entries())
      this.push({ ...row, part, name: `${row.name}.${word}`, label: `${row.label} (${word})` });
  }

  /** Each field that is described as a number. */
  addFields(
    holder: Holder,
    fields: Fields,
    detailsOf?: (name: string, field: Field) => Details | undefined,
  ): void {
    for (const [name, field] of Object.entries(fields)) {
      if (field.kind !== 'number') continue;
      const { label, rule, whenEmpty } = field;
      this.add(holder, name, {
        field,
        label,
        rule,
        fallback: field.default as Stored,
        empty: whenEmpty === undefined ? undefined : { means: whenEmpty },
        ...detailsOf?.(name, field),
      });
    }
  }

  /** The entries of a map, such as a node's arguments, that are numbers or positions. */
  addValues(
    map: Holder,
    label: (name: string) => string,
    detailsOf: (name: string) => Details,
  ): void {
    for (const name of entriesOf(map)) {
      const value = valueAt(map.json, [name]);
      if (isFormula(value) || (isNumbers(value) && [value].flat().length > 0))
        this.add(map, name, { label: label(name), ...detailsOf(name) });
    }
  }

  /** Keys, parameters or a list's fields. */
  addKeys(map: Holder, title: (name: string) => string, isIdle = false): void {
    for (const name of entriesOf(map)) {
      const holder = inside(map, name, {
        name: `${map.name}.${stepOf(name)}`,
        owners: [...map.owners, title(name)],
      });
      const key = holder.json as KeyDefinition;
      if (key.type === 'number' || key.type === 'vector')
        this.add(holder, 'default', {
          label: KEY_FIELDS.default.label,
          fallback:
            key.type === 'number' ? (defaultValue({ type: key.type }) as number) : undefined,
          empty: key.type === 'vector' ? { means: 'unset' } : undefined,
          isIdle: isIdle || key.type === 'vector',
          ...inUnitsOf(key),
        });
      // A key's range says what its numbers mean, so it is listed only where a variant changes it.
      if (key.type === 'number')
        this.addFields(holder, KEY_FIELDS, () => ({ isOnlyForVariants: true }));
      const fields = inside(holder, 'fields', { name: `${holder.name}.fields` });
      this.addKeys(fields, (field) => field, true);
    }
  }

  /** Only a project with errors, such as two options of one name, repeats a name. */
  private push(row: NumberRow): void {
    const count = (this.names.get(row.name) ?? 0) + 1;
    this.names.set(row.name, count);
    this.rows.push(count === 1 ? row : { ...row, name: `${row.name}~${count}` });
  }
}
