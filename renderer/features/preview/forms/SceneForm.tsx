import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  teamsOf,
  type SceneDefinition,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { choice } from '../../../../schemas/format/field.js';
import { ATTITUDE_FIELDS, SCENE_FIELDS, SPAN_FIELDS } from '../../../../schemas/format/scenes.js';
import { piecesOf, selectionOf, titleOf, type Piece } from '../../../core/document/pieces.js';
import { useEditor, useProject, useValue } from '../../../core/editor/hooks.js';
import { newScene } from '../../../core/edits/templates.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { Item, More } from '../../../core/forms/Layout.js';
import { AddButton } from '../../../ui/Buttons.js';
import { namesAsChoices } from '../../../ui/Select.js';
import { EventList } from './EventList.js';
import { MapSource } from './MapSource.js';

function PieceLinks({ label, pieces }: { label: string; pieces: Piece[] }): ReactElement {
  const editor = useEditor();
  return (
    <ul aria-label={label}>
      {pieces.map((piece, index) => (
        <li key={index}>
          <button className="option-link" onClick={() => editor.view.select(selectionOf(piece))}>
            <span>{titleOf(piece)}</span>
            <ChevronRight size={13} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function AttitudeList({ scene, path }: { scene: SceneDefinition; path: Path }): ReactElement {
  const editor = useEditor();
  const { attitudes = [] } = scene;
  const teams = teamsOf(scene);
  const [team, towards] = [ATTITUDE_FIELDS.team, ATTITUDE_FIELDS.towards].map(({ label, help }) =>
    choice(label, help, namesAsChoices(teams), { required: true }),
  );
  return (
    <>
      <p className="muted">
        Teammates are friends and other teams are hostile, unless a rule says otherwise.
      </p>
      {attitudes.map((_, index) => (
        <Item
          key={index}
          title={`Rule ${index + 1}`}
          onRemove={() => editor.document.write([...path, index], undefined)}
        >
          <FieldRows
            fields={{ ...ATTITUDE_FIELDS, team: team!, towards: towards! }}
            path={[...path, index]}
          />
        </Item>
      ))}
      <AddButton
        onClick={() =>
          editor.document.append(path, {
            team: teams[0],
            towards: teams.at(-1),
            attitude: 'neutral',
          })
        }
      >
        Add rule
      </AddButton>
    </>
  );
}

export function SceneForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  const path = ['scenes', name];
  const scene = useValue<SceneDefinition>(path) ?? {};
  const pieces = piecesOf(useProject(), name);
  const isCast = ({ list }: Piece): boolean => list === 'npcs' || list === 'player';
  return (
    <>
      {scene.source && <MapSource source={scene.source} />}
      <FieldRows
        fields={SCENE_FIELDS}
        path={path}
        except={scene.view === 'side' ? ['note'] : ['note', 'gravity']}
      />
      <PieceLinks label="In this scene" pieces={pieces.filter(isCast)} />
      <p className="muted">Add NPCs, walls and places with the tools above the scene.</p>
      {!scene.source && <MapSource source={undefined} />}
      <More title="Walls, places and bounds">
        <PieceLinks label="Walls and places" pieces={pieces.filter((piece) => !isCast(piece))} />
        {scene.bounds ? (
          <Item
            title="Bounds"
            onRemove={() => editor.document.write([...path, 'bounds'], undefined)}
          >
            <FieldRows fields={SPAN_FIELDS} path={[...path, 'bounds']} />
          </Item>
        ) : (
          <AddButton onClick={() => editor.document.write([...path, 'bounds'], newScene().bounds)}>
            Add bounds
          </AddButton>
        )}
      </More>
      <More title="Teams">
        <AttitudeList scene={scene} path={[...path, 'attitudes']} />
      </More>
      <More title="Timed events">
        <EventList scene={scene} path={[...path, 'events']} />
      </More>
      <div className="scene-note">
        <FieldRows fields={SCENE_FIELDS} path={path} only={['note']} />
      </div>
    </>
  );
}
