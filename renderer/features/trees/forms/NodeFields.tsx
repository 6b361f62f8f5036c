/** A row for each field of a node's type. */
import { LogIn, Ungroup } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { servedOption, type NodePlace } from '../../../../schemas/format/node-places.js';
import { NODES, type NodeField } from '../../../../schemas/format/nodes.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import type { Edit } from '../../../core/document/document.js';
import { useDerived } from '../../../core/editor/hooks.js';
import { nameClaim } from '../../../core/edits/claims.js';
import { nameOptionAfter, setDecision } from '../../../core/edits/options.js';
import { FieldRow } from '../../../core/forms/FieldRows.js';
import { NODE_CONTROLS, type ControlProps } from './NodeControls.js';

/** Removes the arguments that the newly named action or tree has no parameter for. */
function dropStrayArguments(draft: Project, path: Path, callee: Path): void {
  const kept = Object.entries(valueAt(draft, path) ?? {}).filter(([name]) =>
    valueAt(draft, [...callee, 'params', name]),
  );
  setAt(draft, path, kept.length > 0 ? Object.fromEntries(kept) : undefined);
}

const fieldsOf = ({ node }: NodePlace): [string, NodeField][] =>
  Object.entries<NodeField>(NODES[node.type].fields);

/** The edit that sets a reference field, and updates the arguments and option that depend on it. */
function naming(place: NodePlace, field: string, section: NamedSection): (name: unknown) => Edit {
  return (name) => (draft) => {
    const { id, node, path } = place;
    if (node.type === 'utility') setDecision(draft, id, name as string);
    else setAt(draft, [...path, field], name);
    for (const [other, described] of fieldsOf(place))
      if (described.kind === 'custom' && described.control === 'arguments')
        dropStrayArguments(draft, [...path, other], [section, name as string]);
    if (node.type === 'condition' && name !== undefined) setAt(draft, [...path, 'when'], undefined);
    const served = node.type === 'action' && servedOption(place);
    if (served) nameOptionAfter(draft, served.decision, served.option, name as string);
  };
}

function NodeFieldRows({ field, path, place }: ControlProps & { field: NodeField }): ReactElement {
  const { project } = useDerived();
  const { node } = place;
  if (field.kind === 'custom') {
    const Control = NODE_CONTROLS[field.control];
    return <Control field={field} path={path} place={place} />;
  }
  if (node.type === 'claim' && path.at(-1) === 'name') {
    const change =
      (name: unknown): Edit =>
      (draft) =>
        nameClaim(draft, path, name as string | undefined);
    return <FieldRow field={field} path={path} change={change} />;
  }
  if (field.kind !== 'reference') return <FieldRow field={field} path={path} />;
  const note = node.type === 'action' && own(project.actions, node.action ?? '')?.note;
  return (
    <>
      <FieldRow
        field={field}
        path={path}
        change={naming(place, String(path.at(-1)), field.section)}
      />
      {note && <p className="muted">{note}</p>}
    </>
  );
}

export function NodeFields({ place }: { place: NodePlace }): ReactElement {
  const { node, path } = place;
  const asksGame = node.type === 'condition' && node.call !== undefined && node.when === undefined;
  return (
    <>
      {fieldsOf(place)
        .filter(([name]) => !(asksGame && name === 'when'))
        .map(([name, field]) => (
          <NodeFieldRows key={name} field={field} path={[...path, name]} place={place} />
        ))}
      {node.type === 'subtree' && (
        <div className="button-row">
          <CommandButton id="node.open" icon={LogIn} text="Open" className="button" />
          <CommandButton id="node.inline" icon={Ungroup} text="Inline" className="button" />
        </div>
      )}
    </>
  );
}
