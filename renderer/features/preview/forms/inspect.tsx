import { pieceFor } from '../../../core/document/pieces.js';
import type { Inspector } from '../../../core/editor/feature.js';
import { inspectDeclarations } from '../../../core/forms/DeclarationInspector.js';
import { PieceInspector } from './PieceInspector.js';
import { SceneForm } from './SceneForm.js';

const inspectDeclared = inspectDeclarations({ scenes: SceneForm });

export const inspectScene: Inspector = (selection, derived) => {
  const piece = pieceFor(selection, derived.project);
  return piece ? <PieceInspector piece={piece} /> : inspectDeclared(selection, derived);
};
