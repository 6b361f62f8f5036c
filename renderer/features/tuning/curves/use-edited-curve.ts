import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  programOf,
  STUDIED,
  studiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import { storedPath } from '../../../../schemas/format/field-at.js';
import { valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { DocumentState } from '../../../core/document/document.js';
import { useActiveVariant, useDocument, useEditor } from '../../../core/editor/hooks.js';
import { useStable } from '../../../ui/use-stable.js';
import type { EditedCurve } from './actions.js';

/** A named curve is seen in a decision of its own, on an input from 0 to 1. */
function namedCurve(
  { format, version, curves, variants }: Project,
  path: Path,
  variant: string | undefined,
): EditedCurve | undefined {
  const considerations = [{ input: '0', curve: { use: path[1] } }];
  const decisions = {
    '*': { options: [{ id: '*', considerations }] },
  } as unknown as Project['decisions'];
  const at = ['decisions', '*', 'options', 0, 'considerations', 0, 'curve'];
  const edited = curveOfConsideration(
    { format, version, curves, variants, decisions },
    at,
    variant,
  );
  return edited && { ...edited, path };
}

function curveOfConsideration(
  project: Project,
  path: Path,
  variant: string | undefined,
): EditedCurve | undefined {
  const stored = storedPath(project, path);
  if (!valueAt(project, stored === path ? path.slice(0, -1) : stored)) return undefined;
  // Without the trees, so that a disabled option's curves are drawn too.
  const { blackboard, decision } = studiedDecision(
    { ...project, trees: {} },
    String(path[1]),
    variant,
  );
  const option = decision.options!.find(
    ({ id }) => id === valueAt(project, [...path.slice(0, 4), 'id']),
  )!;
  const consideration = option.considerations![Number(path.at(-2))]!;
  const alone = programOf({
    blackboard,
    decision: { options: [{ ...option, considerations: [consideration] }] },
  });
  return {
    path,
    stored,
    curve: consideration.curve ?? { type: 'linear' },
    compiled: alone.decision(STUDIED).options[0]!.considerations[0]!,
  };
}

function editedCurve(
  project: Project,
  path: Path,
  variant: string | undefined,
): EditedCurve | undefined {
  return (path[0] === 'curves' ? namedCurve : curveOfConsideration)(project, path, variant);
}

/** The curve at a path, which a consideration may leave out. It changes only when something that it reads does. */
export function useEditedCurve(
  at: Path,
  projectOf: (state: DocumentState) => Project,
): EditedCurve | undefined {
  const editor = useEditor();
  const [path, variant] = [useStable(at), useActiveVariant()];
  const parts = useDocument(
    useShallow((state) =>
      [
        path.slice(0, -1),
        ['blackboard'],
        ['curves'],
        ['variants'],
        [...path.slice(0, 2), 'params'],
        [...path.slice(0, 4), 'each'],
      ].map((each) => valueAt(projectOf(state), each)),
    ),
  );
  return useMemo(
    () => parts && editedCurve(projectOf(editor.document.state), path, variant),
    [editor, parts, projectOf, path, variant],
  );
}
