import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  programOf,
  STUDIED,
  studiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import { valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { DocumentState } from '../../../core/document/document.js';
import { useActiveVariant, useDocument, useEditor } from '../../../core/editor/hooks.js';
import { useStable } from '../../../ui/use-stable.js';
import type { EditedCurve } from './actions.js';

function editedCurve(
  project: Project,
  path: Path,
  variant: string | undefined,
): EditedCurve | undefined {
  if (!valueAt(project, path)) return undefined;
  // Without the trees, so that a disabled option's curves are drawn too.
  const { blackboard, decision } = studiedDecision(
    { ...project, trees: {} },
    String(path[1]),
    variant,
  );
  const option = decision.options!.find(
    ({ id }) => id === valueAt(project, [...path.slice(0, 4), 'id']),
  )!;
  const consideration = option.considerations![Number(path.at(-1))]!;
  const alone = programOf({
    blackboard,
    decision: { options: [{ ...option, considerations: [consideration] }] },
  });
  return {
    path,
    curve: consideration.curve ?? { type: 'linear' },
    compiled: alone.decision(STUDIED).options[0]!.considerations[0]!,
  };
}

/** The curve of the consideration at a path. It changes only when something that it reads does. */
export function useEditedCurve(
  at: Path,
  projectOf: (state: DocumentState) => Project,
): EditedCurve | undefined {
  const editor = useEditor();
  const [path, variant] = [useStable(at), useActiveVariant()];
  const parts = useDocument(
    useShallow((state) =>
      [path, ['blackboard'], ['variants'], [...path.slice(0, 4), 'each']].map((each) =>
        valueAt(projectOf(state), each),
      ),
    ),
  );
  return useMemo(
    () => parts && editedCurve(projectOf(editor.document.state), path, variant),
    [editor, parts, projectOf, path, variant],
  );
}
