import { useEffect, useRef, useState, type ReactElement } from 'react';
import { writeProject } from '../../../../schemas/files/write.js';
import { OWN } from '../../../../schemas/libraries/source-files.js';
import { useBrokenText, useDerived, useEditor } from '../../../core/editor/hooks.js';
import { nameOfFile } from '../../../core/files/names.js';
import { ask } from '../../../ui/dialogs.js';
import { Select } from '../../../ui/Select.js';
import { createJsonEditor } from './monaco.js';
import { fileOfSelection } from './selected-paths.js';
import { followSelection } from './selection.js';
import { JsonSync } from './sync.js';
import { textViewOf } from './text-view.js';
import './json.css';

function FileText({ file }: { file: string }): ReactElement {
  const editor = useEditor();
  const container = useRef<HTMLDivElement>(null);
  const sync = useRef<JsonSync>(undefined);
  const problem = useBrokenText(({ problems }) => problems[0]);
  const [isBehind, setBehind] = useState(false);

  useEffect(() => {
    const view = createJsonEditor(
      container.current!,
      editor.document.brokenText.getState().text ??
        writeProject(editor.document.joined.files.get(file)!.project),
    );
    const started = (sync.current = new JsonSync(editor, textViewOf(view), setBehind, file));
    const following = followSelection(editor, view, file);
    const stopRevealing = editor.document.brokenText.subscribe(({ revealed }, before) => {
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
  }, [editor, file]);

  async function dropText(): Promise<void> {
    const answer = await ask({
      title: 'Discard the text that has errors?',
      message: 'What you typed since it was last valid goes. Undo within the text brings it back.',
      buttons: { keep: 'Keep it', discard: 'Discard' },
      dangerous: 'discard',
    });
    if (answer === 'discard') sync.current?.showDocument();
  }

  return (
    <>
      <div ref={container} className="json-text" />
      {problem && (
        <div className="json-broken" role="alert">
          <p>
            <b>
              Line {problem.line}, column {problem.column}:
            </b>{' '}
            {problem.message} Edits in the other panels are kept. They show the last valid version.
          </p>
          <button className="button" onClick={() => void dropText()}>
            Discard my text…
          </button>
        </div>
      )}
      {isBehind && (
        <div className="json-behind" role="status">
          <p>The project has both your text and the edits made elsewhere.</p>
          <button className="button" onClick={() => sync.current?.showDocument()}>
            Show them here
          </button>
        </div>
      )}
    </>
  );
}

/** Each file has a text of its own, so that the text's undo cannot carry one into another. */
export function JsonPanel(): ReactElement {
  const editor = useEditor();
  const { joined } = useDerived();
  const [chosen, choose] = useState(() => fileOfSelection(editor, OWN));
  const broken = useBrokenText(({ file }) => file);
  if (broken !== undefined && broken !== chosen) choose(broken);
  const file = broken ?? (joined.reaches(OWN, chosen) ? chosen : OWN);
  useEffect(
    () => editor.view.onSelect(() => choose(fileOfSelection(editor, file))),
    [editor, file],
  );
  const files = [...joined.files.values()].filter(
    ({ path }) => path === file || joined.reaches(OWN, path),
  );
  return (
    <>
      {files.length > 1 && (
        <fieldset className="json-file" disabled={broken !== undefined}>
          <Select
            label="File"
            value={file}
            choices={Object.fromEntries(files.map((each) => [each.path, nameOfFile(editor, each)]))}
            onChange={(path) => choose(path!)}
          />
          <span className="muted">
            {broken !== undefined
              ? 'Mend or discard the text to see another.'
              : file !== OWN && 'Edits reach every project that includes it.'}
          </span>
        </fieldset>
      )}
      <FileText key={file} file={file} />
    </>
  );
}
