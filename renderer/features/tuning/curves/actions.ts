/** Edits to a whole curve. Its numbers go to the variant in use, and its shape to the base. */
import { compileCurve } from '../../../../runtime/brain/curves/index.js';
import type {
  CurveDefinition,
  CurveKey,
  CurveType,
} from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { Reader } from '../../../../runtime/brain/format/reader.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import type { Consideration } from '../../../../runtime/brain/scoring/consideration.js';
import { numbersOf } from '../../../../runtime/design-time/analysis/parameters.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { copyJson } from '../../../../runtime/design-time/json/values.js';
import { schemaProblems } from '../../../../schemas/files/read.js';
import { parseJson } from '../../../../schemas/files/syntax.js';
import { curveSchema } from '../../../../schemas/format/curves.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import { dropOverrides } from '../../../../schemas/variants/overrides.js';
import type { Edit } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize, newId } from '../../../core/edits/names.js';
import { editAsking } from '../../../core/losses/ask.js';
import { settingNumbers, writeNumber } from '../../../core/variants/active.js';
import { notify } from '../../../ui/notices.js';

const TRACED_SPANS = 8;

/** A consideration's curve, or a named one, as the variant in use has it. */
export interface EditedCurve {
  /** Leads through the consideration, if it is seen in one. */
  path: Path;
  /** Where the project keeps it. */
  stored: Path;
  curve: CurveDefinition;
  compiled: Consideration;
}

function baseCurve(editor: Editor, { stored }: EditedCurve): CurveDefinition {
  return (
    (valueAt(editor.project, stored) as CurveDefinition | undefined) ?? {
      type: 'linear',
    }
  );
}

export function setCurveNumbers(
  editor: Editor,
  { path }: EditedCurve,
  numbers: [Path, number][],
): void {
  editor.document.edit(
    settingNumbers(
      numbers.map(([at, value]) => [[...path, ...at], value]),
      editor.view.variant,
    ),
  );
}

/** The base's shape, which the variant in use may have bent. */
function baseShapeAt(editor: Editor, edited: EditedCurve, x: number): number {
  return rounded(compileCurve(new Reader({ ...baseCurve(editor, edited) })).shape.at(x), 3);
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

export function changeShape(editor: Editor, edited: EditedCurve, type: CurveType): void {
  const base = baseCurve(editor, edited);
  // The points trace the shape that was there.
  const spans = base.type === 'linear' ? 2 : TRACED_SPANS;
  const keys = Array.from({ length: spans + 1 }, (_, index) => ({
    x: index / spans,
    y: baseShapeAt(editor, edited, index / spans),
  }));
  const path = edited.stored;
  const curve = copyJson({
    type,
    from: base.from,
    to: base.to,
    ...(type === 'points' && { keys }),
  });
  editAsking(
    editor,
    { verb: 'Change', what: 'the shape', removes: [path] },
    reshaping(path, curve, shapeNumbers(base)),
  );
}

/** It goes wholly to the variant in use if the shape stays, and else wholly to the base. */
export function replaceCurve(editor: Editor, edited: EditedCurve, curve: CurveDefinition): void {
  const [base, variant, path] = [baseCurve(editor, edited), editor.view.variant, edited.stored];
  const isSameShape = curve.type === base.type && curve.type !== 'points';
  if (variant !== undefined && isSameShape)
    return setCurveNumbers(
      editor,
      edited,
      Object.entries(numbersOf(curve)).map(([name, value]) => [[name], value]),
    );
  const inVariant = variant !== undefined && {
    message: `This curve has another shape, and a variant changes only numbers, so ${humanize(variant)} cannot have it alone.`,
    effects: ['The curve is replaced in the base, and so in every variant'],
  };
  editAsking(
    editor,
    { verb: 'Change', what: 'the curve', removes: [path], ...inVariant },
    (draft) => {
      if (variant !== undefined)
        settingNumbers(
          ['from', 'to'].map((end) => [[...path, end], undefined]),
          variant,
        )(draft);
      reshaping(path, curve, isSameShape ? [] : shapeNumbers(base))(draft);
    },
  );
}

export function flipUpsideDown(editor: Editor, edited: EditedCurve): void {
  const { from, to } = edited.compiled.curve;
  setCurveNumbers(editor, edited, [
    [['from'], to],
    [['to'], from],
  ]);
}

/** Reading the range backwards mirrors any shape exactly. */
export function flipLeftToRight(
  editor: Editor,
  { path, compiled: { range, input } }: EditedCurve,
): void {
  const mirrored = range.toReversed();
  const isKeysOwn =
    editor.view.variant === undefined && mirrored.join() === rangeOf(input.definition ?? {}).join();
  writeNumber(editor, [...path.slice(0, -1), 'range'], isKeysOwn ? undefined : mirrored);
}

/** At x, or else in the middle of the widest span. */
export function addPoint(editor: Editor, edited: EditedCurve, at?: number): void {
  const base = baseCurve(editor, edited);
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
    y: baseShapeAt(editor, edited, x),
    ...(mode && { mode }),
  };
  editor.document.write([...edited.stored, 'keys'], keys.toSpliced(before.length, 0, added));
}

const tellRefusal = (): void => notify('The clipboard cannot be reached.');

export function copyCurve(editor: Editor, { curve }: EditedCurve): Promise<void> {
  return editor.host
    .writeClipboard(JSON.stringify(curve))
    .then(() => notify('Copied the curve.'), tellRefusal);
}

export function pasteCurve(editor: Editor, edited: EditedCurve): Promise<void> {
  return editor.host.readClipboard().then((text) => {
    const parsed = parseJson(text);
    if (parsed.problem) return notify('The clipboard holds no curve.');
    const curve = parsed.json as CurveDefinition;
    const [problem] = schemaProblems(parsed.text, curve, curveSchema);
    return problem
      ? notify(`The clipboard holds no curve. ${problem.message}`)
      : replaceCurve(editor, edited, curve);
  }, tellRefusal);
}
