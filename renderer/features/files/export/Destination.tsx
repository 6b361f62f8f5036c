/** The engine, and the game's folder. */
import { useRef, type ReactElement } from 'react';
import { ENGINE_TITLES, EXPORT_FIELDS, type Engine } from '../../../../schemas/format/export.js';
import { isInFolder, withPlainPaths } from '../../../../schemas/host/site.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useDocument, useEditor } from '../../../core/editor/hooks.js';
import { attempt } from '../../../core/files/attempt.js';
import { canChoosePlaces, folderOwner, takeFolder } from '../../../core/files/folder.js';
import { Row } from '../../../core/forms/Layout.js';
import { changesForEngine, type PartProps } from './settings.js';

const FOLDER_HINTS: Record<Engine, string> = {
  godot: 'The folder with project.godot',
  unity: 'The folder with Assets',
  javascript: 'The folder with package.json',
  csharp: 'The folder with the .csproj file',
};

const CHOICES = [...(Object.keys(ENGINE_TITLES) as Engine[]), undefined];

async function chooseGame(editor: Editor): Promise<string | null> {
  const { document, host } = editor;
  const game = await host.chooseGame({ project: folderOwner(editor) });
  const { file } = document.state;
  if (game === null || !host.folders || !file || folderOwner(editor) !== undefined) return game;
  // The game's folder may hold a project that the site was given by itself.
  await takeFolder(editor, await host.folders.locate(file.path));
  return host.folders.wayToGame(folderOwner(editor), game);
}

function GameFolder({ settings, change }: PartProps): ReactElement {
  const [editor, file] = [useEditor(), useDocument((state) => state.file)];
  const input = useRef<HTMLInputElement>(null);
  const project = isInFolder(file) ? file.path : undefined;
  async function choose(): Promise<void> {
    const game = await attempt('No folder was chosen', () => chooseGame(editor));
    if (game === null) return;
    change({ game });
    // From there, Enter exports.
    input.current?.focus();
  }
  return (
    <Row label="Game folder" help={EXPORT_FIELDS.game.help}>
      <div className="game-folder">
        <input
          ref={input}
          className="input"
          aria-label="Game folder"
          readOnly={project === undefined}
          spellCheck={false}
          placeholder={FOLDER_HINTS[settings.engine!]}
          value={withPlainPaths(settings.game!)}
          // Windows copies a path with quotes round it.
          onChange={({ target }) => change({ game: target.value.replace(/^"(.*)"$/, '$1') })}
        />
        {canChoosePlaces(editor.host) && (
          <button type="button" className="button" onClick={() => void choose()}>
            Choose…
          </button>
        )}
      </div>
    </Row>
  );
}

export function Destination(part: PartProps): ReactElement {
  const { settings, change } = part;
  const editor = useEditor();
  return (
    <>
      <Row label="Engine" help={EXPORT_FIELDS.engine.help}>
        <div className="engines" role="radiogroup" aria-label="Engine">
          {CHOICES.map((engine) => (
            <label key={engine ?? 'none'}>
              <input
                type="radio"
                name="engine"
                checked={engine === settings.engine}
                onChange={() => change(changesForEngine(editor, settings, engine))}
              />
              {engine ? ENGINE_TITLES[engine] : 'Files only'}
            </label>
          ))}
        </div>
      </Row>
      {settings.game !== undefined && <GameFolder {...part} />}
    </>
  );
}
