import type { ComponentProps, ReactElement } from 'react';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { workStore } from './workers.js';

/** Gives way to the progress of the runs while there are any. */
export function PlayButton(props: ComponentProps<'button'>): ReactElement {
  const { progress } = useEditorStore(workStore);
  if (!progress) return <button className="button primary" {...props} />;
  return (
    <div className="batch-progress">
      <button className="button" onClick={progress.cancel}>
        Cancel
      </button>
      <progress aria-label="Runs played" value={progress.done} max={progress.total} />
      {progress.done} of {progress.total}
    </div>
  );
}
