import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { curvePlaces } from '../../../../runtime/design-time/resolve/named-curves.js';
import { usedCurve } from '../../../../runtime/design-time/resolve/source.js';
import { isSamePath, valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { askForNewName } from '../../../core/declarations/declare.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { detachCurve, nameCurve, switchToNamedCurve } from '../../../core/edits/named-curves.js';
import { humanize } from '../../../core/edits/names.js';
import { Row } from '../../../core/forms/Layout.js';
import { editAsking } from '../../../core/losses/ask.js';
import { optionLook } from '../../../core/wording/options.js';
import { Select } from '../../../ui/Select.js';
import { listed, otherDecisions } from './sharing.js';

async function askToName(editor: Editor, path: Path): Promise<void> {
  const answer = await askForNewName(editor, 'curves', {});
  if (answer && valueAt(editor.project, path))
    editor.document.edit((draft) => nameCurve(draft, path, answer.name));
}

function describeSharing(project: Project, path: Path, name: string): string {
  const decision = String(path[1]);
  const options = curvePlaces(project).flatMap((use) =>
    use.name === name && use.decision === decision && !isSamePath(use.path, path)
      ? optionLook(project, decision, use.option).title
      : [],
  );
  const others = [
    options.length > 0 && `${listed([...new Set(options)])} here`,
    otherDecisions(project, name, decision),
  ].filter(Boolean);
  return others.length > 0
    ? `Moving it also moves ${others.join(', and ')}.`
    : 'Nothing else uses it yet.';
}

/** `path` is that of the consideration. */
export function NamedCurveRow({ path }: { path: Path }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const curve = [...path, 'curve'];
  const name = usedCurve(valueAt(project, curve));
  function onChange(next: string | undefined): void {
    if (next === undefined) return editor.document.edit((draft) => detachCurve(draft, path));
    editAsking(
      editor,
      { verb: 'Change', what: `the curve to ${humanize(next)}`, removes: [curve] },
      (draft) => switchToNamedCurve(draft, path, next),
    );
  }
  const names = Object.keys(project.curves ?? {});
  return (
    <>
      <Row
        label="Named curve"
        help="Options can share a named curve. Detached, this one keeps a copy of its own."
        path={[...curve, 'use']}
      >
        <Select
          label="Named curve"
          value={name}
          choices={Object.fromEntries(names.map((each) => [each, humanize(each)]))}
          none={name === undefined ? 'none' : 'Detach it'}
          extra={{ title: 'Name this curve…', run: () => void askToName(editor, path) }}
          onChange={onChange}
        />
      </Row>
      {name !== undefined && names.includes(name) && (
        <p className="curve-sharing" role="note" aria-label="Shared with">
          {describeSharing(project, path, name)}
        </p>
      )}
    </>
  );
}
