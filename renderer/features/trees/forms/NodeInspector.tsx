import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { drawsChildren } from '../../../../runtime/brain/nodes/node-fields.js';
import { servedOption, type NodePlace } from '../../../../schemas/format/node-places.js';
import { COMMON_NODE_FIELDS, NODES } from '../../../../schemas/format/nodes.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { FieldRow, FieldRows } from '../../../core/forms/FieldRows.js';
import { More, ProblemsAt, Row, Section } from '../../../core/forms/Layout.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { DecisionForm, OptionInspector } from '../../tuning/index.js';
import { nameState } from '../actions/name-state.js';
import { NodeFields } from './NodeFields.js';

/** The field that the node's parent reads from it. */
function RoleRow({ place }: { place: NodePlace }): ReactElement | null {
  const { node, parent, path } = place;
  const editor = useEditor();
  const project = useProject();
  if (parent && drawsChildren(parent.node))
    return <FieldRows fields={COMMON_NODE_FIELDS} path={path} only={['weight']} />;
  if (parent?.node.type === 'stateMachine') {
    const names = parent.node.children!.map((child) => child.case);
    return (
      <NameRow
        label="State"
        name={node.case ?? ''}
        names={names}
        onRename={(name) => nameState(editor, place, name)}
      />
    );
  }
  if (parent?.node.type !== 'utility') return null;
  const options = optionsOf(project, parent.node.decision).map((option) => option.id);
  return (
    <Row label="Runs for" help="The option that leads to this node." path={[...path, 'case']}>
      <Select
        label="Runs for"
        value={node.case}
        choices={namesAsChoices(options)}
        onChange={(option) => editor.document.write([...path, 'case'], option)}
      />
    </Row>
  );
}

export function NodeInspector({ place }: { place: NodePlace }): ReactElement {
  const project = useProject();
  const { node, path } = place;
  const { title, help } = NODES[node.type];
  const served = servedOption(place);
  const decision =
    node.type === 'utility' && own(project.decisions, node.decision ?? '')
      ? node.decision
      : undefined;
  const naming = (
    <>
      <FieldRow
        field={{ ...COMMON_NODE_FIELDS.label, whenEmpty: nodeTitle({ ...node, label: undefined }) }}
        path={[...path, 'label']}
      />
      <RoleRow place={place} />
    </>
  );
  const extras = (
    <FieldRows
      fields={COMMON_NODE_FIELDS}
      path={path}
      only={node.script === undefined ? ['note', 'disabled'] : ['script', 'note', 'disabled']}
    />
  );
  // A node that serves an option is mostly selected to tune the option, which gets the room.
  return (
    <>
      <Section title={`${title} node`} help={served ? undefined : help}>
        {place.isParked && (
          <p className="hint">
            Not connected, so it is saved but does not run. Drag a wire to it from the dot under a
            node.
          </p>
        )}
        <ProblemsAt path={path} isExact />
        {!served && naming}
        <div className="form chief">
          <NodeFields place={place} />
        </div>
        {served ? (
          <More title="Label and note">
            {naming}
            {extras}
          </More>
        ) : (
          extras
        )}
      </Section>
      {decision !== undefined && (
        <Section title="Decision">
          <DecisionForm name={decision} />
        </Section>
      )}
      {served && <OptionInspector {...served} />}
    </>
  );
}
