import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { subtract, type Vector2 } from '../../../../runtime/senses/vector.js';
import { anchorOf, type Piece } from '../../../core/document/pieces.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { DeleteButton, Row, Section } from '../../../core/forms/Layout.js';
import { describePieces } from '../../../core/wording/pieces.js';
import { PointInput } from '../../../ui/ValueInput.js';
import { copiablePieces, deletePieces, duplicatePieces, selectedPieces } from '../scene/actions.js';
import { movePieces } from '../scene/edits.js';
import { SceneLink } from './SceneLink.js';

function cornerOf(pieces: Piece[]): Vector2 {
  return pieces.map(anchorOf).reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1])]);
}

export function SeveralPiecesInspector({ pieces }: { pieces: Piece[] }): ReactElement {
  const editor = useEditor();
  function moveTo(corner: number[] | undefined): void {
    const now = selectedPieces(editor);
    const by = subtract(corner as unknown as Vector2, cornerOf(now));
    editor.document.edit((draft) => movePieces(draft, now, by));
  }
  return (
    <>
      <SceneLink scene={pieces[0]!.scene} />
      <Section title={`${pieces.length} pieces`}>
        <p>{describePieces(pieces)}</p>
        <Row label="Position" help="The least x and y of their positions. They all move with it.">
          <PointInput
            label="Position"
            value={cornerOf(pieces)}
            sizes={[2]}
            isRequired
            onChange={moveTo}
          />
        </Row>
        <p className="muted">
          Drag any of them to move them all, or use the arrows. Shift-click adds one or takes it
          out.
        </p>
      </Section>
      <button className="button" onClick={() => duplicatePieces(editor, copiablePieces(editor))}>
        <Copy size={13} />
        Duplicate
      </button>
      <DeleteButton onClick={() => deletePieces(editor, pieces)}>Delete from scene</DeleteButton>
    </>
  );
}
