import { useEffect, useRef, type ReactElement } from 'react';
import { writeProject } from '../../schemas/write.js';
import { currentProject } from '../document/store.js';
import { useBrokenText } from './broken-text.js';
import { createJsonEditor } from './monaco.js';
import { followSelection } from './selection.js';
import { JsonSync } from './sync.js';
import './json.css';

export function JsonPanel(): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const sync = useRef<JsonSync>(undefined);
  const problem = useBrokenText(({ problems }) => problems[0]);

  useEffect(() => {
    const view = createJsonEditor(
      container.current!,
      useBrokenText.getState().text ?? writeProject(currentProject()),
    );
    const started = (sync.current = new JsonSync(view));
    const following = followSelection(view);
    const stopRevealing = useBrokenText.subscribe(({ revealed }, before) => {
      if (!revealed || revealed === before.revealed) return;
      view.setPosition({ lineNumber: revealed.line, column: revealed.column });
      view.revealLineInCenter(revealed.line);
      view.focus();
    });
    return () => {
      stopRevealing();
      following.dispose();
      started.dispose();
      view.dispose();
    };
  }, []);

  return (
    <>
      <div ref={container} className="json-text" />
      {problem && (
        <div className="json-broken" role="alert">
          <p>
            <b>
              Line {problem.line}, column {problem.column}:
            </b>{' '}
            {problem.message} The other panels show the last valid version.
          </p>
          <button className="button" onClick={() => sync.current?.showDocument()}>
            Go back to it
          </button>
        </div>
      )}
    </>
  );
}
