/** The numbers of decisions and curves. */
import type {
  ConsiderationDefinition,
  CurveDefinition,
  CurveKey,
  DecisionDefinition,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { rangeOf } from '../../runtime/brain/format/values.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';
import { endLabels } from '../format/curve-ends.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from '../format/curves.js';
import { CONSIDERATION_FIELDS, DECISION_FIELDS, OPTION_FIELDS } from '../format/decisions.js';
import { inputKeyAt } from '../format/field-at.js';
import type { Field } from '../format/field.js';
import { humanize } from '../format/humanize.js';
import { tokenizeLoosely } from '../names/formula-names.js';
import { itemIds } from '../variants/item-ids.js';
import { idStep, stepOf } from './names.js';
import { inside, itemOf, RowList, type Details, type Holder } from './row-list.js';
import type { Range } from './row.js';

/** A point's slope counts only on the side where the curve is smooth. */
function idleSlopes(points: CurveKey[]): Map<CurveKey, Record<string, boolean>> {
  const inOrder = points.toSorted((a, b) => a.x - b.x);
  const isStraight = (at: number): boolean => inOrder[at]?.mode !== 'smooth' || !inOrder[at + 1];
  return new Map(
    inOrder.map((point, at) => [point, { in: isStraight(at - 1), out: isStraight(at) }]),
  );
}

/** A named curve has no `range`, as each of its uses has one. */
function addCurve(list: RowList, holder: Holder, range?: Range): void {
  const curve = (holder.json ?? { type: 'linear' }) as CurveDefinition;
  const ends = endLabels(curve.type, range ?? [0, 1]);
  const inRange = ({ unit }: Field): Details => {
    if (unit !== 'curvePosition' && unit !== 'curveWidth') return {};
    return { isShare: true, remark: `a share of ${range?.join(' to ') ?? "the input's range"}` };
  };
  list.addFields(holder, { ...CURVE_END_FIELDS, ...CURVES[curve.type].fields }, (name, field) => {
    const end = own(ends, name);
    return end ? { label: end.replace('at', 'At') } : inRange(field);
  });
  const points = (curve.type === 'points' && curve.keys) || [];
  const idle = idleSlopes(points);
  const keys = inside(holder, 'keys', { name: `${holder.name}.keys` });
  itemIds(points).forEach((id, index) =>
    list.addFields(
      itemOf(keys, index, id, stepOf(id), `Point ${index + 1}`),
      CURVE_KEY_FIELDS,
      (name, field) => ({
        ...inRange(field),
        isIdle: own(idle.get(points[index]!), name),
      }),
    ),
  );
}

function namedCurve({ project }: RowList, name: string): Holder {
  const path = ['curves', name];
  const [json, owners] = [own(project.curves, name), [`Curve ${humanize(name)}`]];
  return { json, owners, path, steps: path, name: `curve.${stepOf(name)}` };
}

export function addNamedCurves(list: RowList): void {
  for (const name of Object.keys(list.project.curves ?? {})) addCurve(list, namedCurve(list, name));
}

/** A variant may change a named curve for one use alone. */
function addCurveUse(list: RowList, use: Holder, name: string): void {
  const curve = namedCurve(list, name);
  if (!curve.json) return;
  const whole = new RowList({ ...list.project, variants: undefined });
  addCurve(whole, curve);
  for (const shared of whole.rows) {
    const holder: Holder = {
      ...use,
      json: undefined,
      path: shared.path.slice(0, -1),
      steps: [...use.steps!, ...shared.steps!.slice(2, -1)],
      unnamed: shared.unnamed,
      owners: [...use.owners, ...shared.owners.slice(1)],
    };
    const { label, field, rule, isShare } = shared;
    list.add(holder, shared.steps!.at(-1)!, {
      shared,
      label,
      field,
      rule,
      isShare,
      name: use.name + shared.name.slice(curve.name.length),
      remark: `this use of the curve ${humanize(name)} alone`,
      isOnlyForVariants: true,
    });
  }
}

function addConsideration(list: RowList, holder: Holder): void {
  const { range, curve } = holder.json as ConsiderationDefinition;
  const key = inputKeyAt(list.project, holder.path);
  const fallback = rangeOf(key ?? {});
  const named = usedCurve(curve);
  if (named === undefined) addCurve(list, inside(holder, 'curve'), range ?? fallback);
  else addCurveUse(list, inside(holder, 'curve'), named);
  list.add(holder, 'range', {
    field: CONSIDERATION_FIELDS.range,
    parts: ['start', 'end'],
    fallback,
    unitRange: fallback,
    isIdle: key && key.type !== 'number',
  });
}

/** A formula's first two names, and none of its numbers, which may change. */
function wordFor(input: string): string | undefined {
  const names = tokenizeLoosely(input).filter(({ kind, text }) => kind === 'name' && text !== 'it');
  return (
    names
      .slice(0, 2)
      .map(({ text }) => text)
      .join('-') || undefined
  );
}

function addDecision(list: RowList, holder: Holder): void {
  const { options = [], pick, onFailure } = holder.json as DecisionDefinition;
  const all = inside(holder, 'options');
  options.forEach(({ id, label, considerations = [] }, index) => {
    const option = itemOf(all, index, id, stepOf(id), label ?? humanize(id));
    list.addFields(option, OPTION_FIELDS);
    const curves = inside(option, 'considerations');
    itemIds(considerations).forEach((curveId, place) => {
      const { input = '' } = considerations[place]!;
      addConsideration(
        list,
        itemOf(curves, place, curveId, idStep(wordFor(input), curveId), input),
      );
    });
  });
  const idle = { within: pick !== 'weighted', retryAfter: onFailure === 'fail' };
  list.addFields(holder, DECISION_FIELDS, (name) => ({ isIdle: own(idle, name) }));
  list.addKeys(inside(holder, 'params', { name: `${holder.name}.params` }), (name) => name);
}

export function addDecisions(list: RowList): void {
  for (const [name, json] of Object.entries(list.project.decisions ?? {})) {
    const path = ['decisions', name];
    addDecision(list, {
      json,
      path,
      steps: path,
      name: `decision.${stepOf(name)}`,
      owners: [humanize(name)],
    });
  }
}
