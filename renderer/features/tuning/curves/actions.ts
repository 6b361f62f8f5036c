/** Edits to a whole curve. Its numbers go to the variant in use, and its shape to the base. */
import { compileCurve } from '../../../../runtime/brain/curves/index.js';
import type {
  CurveDefinition,
  CurveKey,
  CurveType,
} from '../../../../runtime/brain/format/definition.js';
import { copyJson } from '../../../../runtime/brain/format/json.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { Reader } from '../../../../runtime/brain/format/reader.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import type { Consideration } from '../../../../runtime/brain/scoring/consideration.js';
import { numbersOf } from '../../../../runtime/design-time/analysis/parameters.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { schemaProblems } from '../../../../schemas/files/read.js';
import { findSyntaxProblem } from '../../../../schemas/files/syntax.js';
import { curveSchema } from '../../../../schemas/format/curves.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import { dropOverrides } from '../../../../schemas/variants/overrides.js';
import { currentProject, edit, type Edit } from '../../../core/document/document.js';
import { write } from '../../../core/editor/write.js';
import { humanize, newId } from '../../../core/edits/names.js';
import { editAsking } from '../../../core/losses/ask.js';
import { activeVariant, settingNumbers, writeNumber } from '../../../core/variants/active.js';
import { host } from '../../../shell/host/index.js';
import { notify } from '../../../ui/notices.js';

const TRACED_SPANS = 8;

/** A consideration's curve, as the variant in use has it. */
export interface EditedCurve {
  /** Of the consideration. */
  path: Path;
  curve: CurveDefinition;
  compiled: Consideration;
}

function baseCurve({ path }: EditedCurve): CurveDefinition {
  return (
    (valueAt(currentProject(), [...path, 'curve']) as CurveDefinition | undefined) ?? {
      type: 'linear',
    }
  );
}

export function setCurveNumbers({ path }: EditedCurve, numbers: [Path, number][]): void {
  edit(
    settingNumbers(
      numbers.map(([at, value]) => [[...path, 'curve', ...at], value]),
      activeVariant(),
    ),
  );
}

/** The base's shape, which the variant in use may have bent. */
function baseShapeAt(edited: EditedCurve, x: number): number {
  return rounded(compileCurve(new Reader({ ...baseCurve(edited) })).shape.at(x), 3);
}

/** The variants' numbers for the old shape would mean nothing in the new one. */
function reshaping(path: Path, curve: CurveDefinition, lost: string[]): Edit {
  return (draft) => {
    for (const name of [...lost, 'keys']) dropOverrides(draft, [...path, name]);
    setAt(
      draft,
      path,
      curve.type === 'points'
        ? { ...curve, keys: curve.keys?.map((key) => ({ ...key, id: newId() })) }
        : curve,
    );
  };
}

function shapeNumbers(curve: CurveDefinition): string[] {
  return Object.keys(numbersOf(curve)).filter((name) => name !== 'from' && name !== 'to');
}

export function changeShape(edited: EditedCurve, type: CurveType): void {
  const base = baseCurve(edited);
  // The points trace the shape that was there.
  const spans = base.type === 'linear' ? 2 : TRACED_SPANS;
  const keys = Array.from({ length: spans + 1 }, (_, index) => ({
    x: index / spans,
    y: baseShapeAt(edited, index / spans),
  }));
  const path = [...edited.path, 'curve'];
  const curve = copyJson({
    type,
    from: base.from,
    to: base.to,
    ...(type === 'points' && { keys }),
  });
  editAsking(
    { verb: 'Change', what: 'the shape', removes: [path] },
    reshaping(path, curve, shapeNumbers(base)),
  );
}

/** It goes wholly to the variant in use if the shape stays, and else wholly to the base. */
export function replaceCurve(edited: EditedCurve, curve: CurveDefinition): void {
  const [base, variant, path] = [baseCurve(edited), activeVariant(), [...edited.path, 'curve']];
  const isSameShape = curve.type === base.type && curve.type !== 'points';
  if (variant !== undefined && isSameShape)
    return setCurveNumbers(
      edited,
      Object.entries(numbersOf(curve)).map(([name, value]) => [[name], value]),
    );
  const inVariant = variant !== undefined && {
    message: `This curve has another shape, and a variant changes only numbers, so ${humanize(variant)} cannot have it alone.`,
    effects: ['The curve is replaced in the base, and so in every variant'],
  };
  editAsking({ verb: 'Change', what: 'the curve', removes: [path], ...inVariant }, (draft) => {
    if (variant !== undefined)
      settingNumbers(
        ['from', 'to'].map((end) => [[...path, end], undefined]),
        variant,
      )(draft);
    reshaping(path, curve, isSameShape ? [] : shapeNumbers(base))(draft);
  });
}

export function flipUpsideDown(edited: EditedCurve): void {
  const { from, to } = edited.compiled.curve;
  setCurveNumbers(edited, [
    [['from'], to],
    [['to'], from],
  ]);
}

/** Reading the range backwards mirrors any shape exactly. */
export function flipLeftToRight({ path, compiled: { range, input } }: EditedCurve): void {
  const mirrored = range.toReversed();
  const isKeysOwn =
    activeVariant() === undefined && mirrored.join() === rangeOf(input.definition ?? {}).join();
  writeNumber([...path, 'range'], isKeysOwn ? undefined : mirrored);
}

/** At x, or else in the middle of the widest span. */
export function addPoint(edited: EditedCurve, at?: number): void {
  const base = baseCurve(edited);
  const keys = ((base.type === 'points' && base.keys) || []).toSorted((a, b) => a.x - b.x);
  const spans = keys
    .slice(1)
    .map(({ x }, index) => [keys[index]!.x, x] as const)
    .sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  const x = rounded(at ?? (spans[0] ? (spans[0][0] + spans[0][1]) / 2 : 0.5), 3);
  const before = keys.filter((key) => key.x <= x);
  const mode = before.at(-1)?.mode;
  const added: CurveKey = {
    id: newId(),
    x,
    y: baseShapeAt(edited, x),
    ...(mode && { mode }),
  };
  write([...edited.path, 'curve', 'keys'], keys.toSpliced(before.length, 0, added));
}

const tellRefusal = (): void => notify('The clipboard cannot be reached.');

export function copyCurve({ curve }: EditedCurve): Promise<void> {
  return host
    .writeClipboard(JSON.stringify(curve))
    .then(() => notify('Copied the curve.'), tellRefusal);
}

export function pasteCurve(edited: EditedCurve): Promise<void> {
  return host.readClipboard().then((text) => {
    if (findSyntaxProblem(text)) return notify('The clipboard holds no curve.');
    const curve = JSON.parse(text) as CurveDefinition;
    const [problem] = schemaProblems(text, curve, curveSchema);
    return problem
      ? notify(`The clipboard holds no curve. ${problem.message}`)
      : replaceCurve(edited, curve);
  }, tellRefusal);
}
