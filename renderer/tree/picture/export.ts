import { exportFile } from '../../shell/files.js';
import { shownTree } from '../tree-view.js';

export function exportPicture(kind: 'svg' | 'png'): Promise<void> {
  return exportFile(kind, `${shownTree().replace(/[^\p{L}\p{N}]+/gu, '-')}.${kind}`, async () => {
    // It holds a whole font, so it loads when it is first needed.
    const { renderPng, renderSvg } = await import('./render.js');
    return kind === 'svg' ? renderSvg() : renderPng();
  });
}
