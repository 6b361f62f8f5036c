import type { ReactElement } from 'react';
import { isDeepEqual } from 'remeda';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import type { ScoreMap } from '../drawing/scores.js';

const legendStore = editorStore(() => ({
  scales: [] as { title: string; color: string; top: string }[],
}));

export function showLegend(editor: Editor, maps: ScoreMap[]): void {
  const scales = maps.map(({ title, color, top }) => ({ title, color, top: top.toFixed(2) }));
  const store = legendStore(editor);
  if (!isDeepEqual(scales, store.getState().scales)) store.setState({ scales });
}

export function ScoreLegend(): ReactElement | null {
  const { scales } = useEditorStore(legendStore);
  if (scales.length === 0) return null;
  return (
    <ul className="score-legend" aria-label="Painted scores">
      {scales.map(({ title, color, top }, index) => (
        <li key={index}>
          <b style={{ color }}>{title}</b> 0 <i /> {top}
        </li>
      ))}
    </ul>
  );
}
