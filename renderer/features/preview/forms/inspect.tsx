import { piecesFor } from '../../../core/document/several-pieces.js';
import type { Inspector } from '../../../core/editor/feature.js';
import { inspectDeclarations } from '../../../core/forms/DeclarationInspector.js';
import { PieceInspector } from './PieceInspector.js';
import { SceneForm } from './SceneForm.js';
import { SeveralPiecesInspector } from './SeveralPiecesInspector.js';

const inspectDeclared = inspectDeclarations({ scenes: SceneForm });

export const inspectScene: Inspector = (selection, derived) => {
  const pieces = piecesFor(selection, derived.project);
  if (pieces.length > 1) return <SeveralPiecesInspector pieces={pieces} />;
  const [piece] = pieces;
  return piece ? <PieceInspector piece={piece} /> : inspectDeclared(selection, derived);
};
