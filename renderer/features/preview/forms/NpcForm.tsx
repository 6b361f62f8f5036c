import { useEffect, useRef, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  PLAYER_ID,
  SIGHT_DEFAULTS,
  type NpcDefinition,
  type SceneDefinition,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import {
  HEARING_FIELDS,
  MEMORY_FIELDS,
  NPC_FIELDS,
  PROBE_FIELDS,
  SIGHT_FIELDS,
} from '../../../../schemas/format/cast.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { More, ProblemsAt, Section } from '../../../core/forms/Layout.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { AddButton } from '../../../ui/Buttons.js';
import { pickTool } from '../scene/tool-state.js';
import { PointList } from './PointList.js';

function Knowledge(): ReactElement {
  const percepts = useLive(useShallow(({ npc }) => npc?.percepts ?? []));
  return (
    <Section title="Knows now" help={percepts.length === 0 ? 'It has sensed nobody.' : undefined}>
      <ul className="percepts">
        {percepts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </Section>
  );
}

export function NpcForm({
  scene,
  npc: { id, sight, tree },
  path,
}: {
  scene: string;
  npc: NpcDefinition;
  path: Path;
}): ReactElement {
  const editor = useEditor();
  const { npcs = [], view } = useValue<SceneDefinition>(['scenes', scene])!;
  const isSideView = view === 'side';
  const fov = {
    ...SIGHT_FIELDS.fov,
    label: `Field of view (±${(sight?.fov ?? SIGHT_DEFAULTS.fov) / 2}°)`,
  };
  // Shows the NPC's new tree, or the next node would be added to the one that it no longer runs.
  const shownTree = useRef(tree);
  useEffect(() => {
    if (shownTree.current !== tree) editor.view.watch(scene, id);
    shownTree.current = tree;
  }, [editor, scene, id, tree]);
  return (
    <>
      <Section title="NPC">
        <NameRow
          name={id}
          names={[...npcs.map((npc) => npc.id), PLAYER_ID]}
          scope={['scenes', scene, 'npcs']}
        />
        <ProblemsAt path={[...path, 'id']} />
        <FieldRows
          fields={NPC_FIELDS}
          path={path}
          only={['tree', 'variant', 'team', 'position', 'facing', 'speed']}
        />
        <More title="Body and health">
          <FieldRows
            fields={NPC_FIELDS}
            path={path}
            only={['radius', isSideView ? 'height' : 'turnRate', 'maxHealth', 'health']}
          />
        </More>
        <More title="Patrol route">
          <FieldRows fields={NPC_FIELDS} path={path} only={['routeShape', 'routeEnd']} />
          <PointList help={NPC_FIELDS.route.help} path={[...path, 'route']} />
          <AddButton onClick={() => pickTool(editor, 'route')}>Draw a new route</AddButton>
        </More>
        <KeyValueRows
          help={NPC_FIELDS.values.help}
          addLabel="Start a key differently"
          path={[...path, 'values']}
        />
      </Section>
      {isSideView && (
        <Section title="Ground probe">
          <FieldRows fields={PROBE_FIELDS} path={[...path, 'probe']} />
        </Section>
      )}
      <Section title="Senses">
        <FieldRows fields={{ ...SIGHT_FIELDS, fov }} path={[...path, 'sight']} />
        <FieldRows fields={HEARING_FIELDS} path={[...path, 'hearing']} />
        <FieldRows fields={NPC_FIELDS} path={path} only={['touch']} />
        <FieldRows fields={MEMORY_FIELDS} path={[...path, 'memory']} />
      </Section>
      <Knowledge />
    </>
  );
}
