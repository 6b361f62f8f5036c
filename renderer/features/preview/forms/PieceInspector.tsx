import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { WallDefinition } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { FROM_MAP_FIELDS } from '../../../../schemas/format/level-source.js';
import { setAt } from '../../../../schemas/format/paths.js';
import {
  COMMON_WALL_FIELDS,
  PICKUP_FIELDS,
  PLACE_FIELDS,
  SCENE_FIELDS,
  WALLS,
} from '../../../../schemas/format/scenes.js';
import { pathOf, titleOf, type Piece } from '../../../core/document/pieces.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { FieldRow, FieldRows } from '../../../core/forms/FieldRows.js';
import { DeleteButton, ProblemsAt, Row, Section } from '../../../core/forms/Layout.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { EffectRows } from '../bindings/EffectRows.js';
import { deletePieces } from '../scene/actions.js';
import { NpcForm } from './NpcForm.js';
import { PlayerForm } from './PlayerForm.js';
import { SceneLink } from './SceneLink.js';

/** How each differs from a solid wall. */
const MATERIALS: Record<string, Pick<WallDefinition, keyof typeof COMMON_WALL_FIELDS>> = {
  Solid: {},
  Glass: { blocksSight: false, blocksShots: true },
  Fence: { blocksSight: false, blocksSound: false },
  Curtain: { blocksSound: false, blocksMovement: false },
};
const BLOCKINGS = Object.keys(COMMON_WALL_FIELDS) as (keyof typeof COMMON_WALL_FIELDS)[];

function WallFields({ wall, path }: { wall: WallDefinition; path: Path }): ReactElement {
  const editor = useEditor();
  const names = Object.keys(MATERIALS);
  const isMadeOf = (name: string): boolean =>
    BLOCKINGS.every((what) => {
      const { default: usual } = COMMON_WALL_FIELDS[what];
      return (wall[what] ?? usual) === (MATERIALS[name]![what] ?? usual);
    });
  const makeOf = (name = ''): void =>
    editor.document.edit((draft) =>
      BLOCKINGS.forEach((what) => setAt(draft, [...path, what], MATERIALS[name]![what])),
    );
  return (
    <>
      <ProblemsAt path={path} isExact />
      <Row label="Made of" help="Sets the switches below.">
        <Select
          label="Made of"
          value={names.find(isMadeOf)}
          prompt="Other"
          choices={namesAsChoices(names)}
          onChange={makeOf}
        />
      </Row>
      <FieldRows fields={{ ...COMMON_WALL_FIELDS, ...WALLS[wall.shape].fields }} path={path} />
    </>
  );
}

function PieceFields({ piece }: { piece: Exclude<Piece, { list: 'npcs' }> }): ReactElement {
  const path = pathOf(piece);
  switch (piece.list) {
    case 'walls':
      return <WallFields wall={piece.value} path={path} />;
    case 'coverSpots':
      return (
        <FieldRow
          field={{ ...PLACE_FIELDS.position, help: SCENE_FIELDS.coverSpots.help }}
          path={path}
        />
      );
    case 'places':
      return <FieldRows fields={PLACE_FIELDS} path={path} except={['fromMap']} />;
    case 'pickups':
      return (
        <>
          <FieldRows fields={PICKUP_FIELDS} path={path} except={['fromMap']} />
          <EffectRows
            path={[...path, 'effects']}
            help={PICKUP_FIELDS.effects.help}
            addLabel="Add to a key"
          />
        </>
      );
    case 'player':
      return <PlayerForm scene={piece.scene} player={piece.value} path={path} />;
  }
}

export function PieceInspector({ piece }: { piece: Piece }): ReactElement {
  const editor = useEditor();
  const hasMap = useValue(['scenes', piece.scene, 'source']) !== undefined;
  return (
    <>
      <SceneLink scene={piece.scene} />
      {piece.list === 'npcs' ? (
        <NpcForm scene={piece.scene} npc={piece.value} path={pathOf(piece)} />
      ) : (
        <Section title={titleOf(piece)}>
          <PieceFields piece={piece} />
          {hasMap && ['walls', 'places'].includes(piece.list) && (
            <FieldRows fields={FROM_MAP_FIELDS} path={pathOf(piece)} />
          )}
        </Section>
      )}
      <DeleteButton onClick={() => deletePieces(editor, [piece])}>Delete from scene</DeleteButton>
    </>
  );
}
