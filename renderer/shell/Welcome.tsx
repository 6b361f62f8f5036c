import { FilePlus, FolderOpen, FolderTree, Import } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { FileName } from '../../schemas/host/host.js';
import { withPlainPaths } from '../../schemas/host/site.js';
import { CommandButton } from '../core/commands/CommandControls.js';
import { useEditor } from '../core/editor/hooks.js';
import { EXAMPLES, openExample, openFile } from '../features/files/index.js';
import { TourInvitation } from '../features/help/index.js';
import { Logo } from './Logo.js';

export function Welcome(): ReactElement {
  const editor = useEditor();
  const [recent, setRecent] = useState<FileName[]>([]);
  useEffect(() => void editor.host.recentFiles().then(setRecent), [editor]);
  return (
    <main className="welcome">
      <div>
        <h1>
          <Logo size={40} /> Switchpoint
        </h1>
        <p>
          Draw how an NPC decides, tune where its choice switches, watch it play, and export it to
          your game.
        </p>
        <TourInvitation />
        <div className="welcome-actions">
          <CommandButton
            id="file.new"
            icon={FilePlus}
            text="New project"
            className="button primary"
          />
          <CommandButton id="file.open" icon={FolderOpen} text="Open…" className="button" />
          {editor.host.folders && (
            <CommandButton
              id="file.openFolder"
              icon={FolderTree}
              text="Open a folder…"
              className="button"
            />
          )}
          <CommandButton id="file.import" icon={Import} text="Import…" className="button" />
        </div>
        {editor.host.isSite && !editor.host.folders && (
          <p className="muted">
            In this browser, Save and Export download their files. Chrome, Edge and the desktop app
            save in place, and can use libraries and levels.
          </p>
        )}
        <h2 className="caption">Start from an example</h2>
        <div className="examples">
          {EXAMPLES.map((example) => (
            <button
              key={example.title}
              className="example"
              onClick={() => void openExample(editor.workbench, example)}
            >
              <example.icon size={18} />
              <b>{example.title}</b>
              <span>{example.blurb}</span>
            </button>
          ))}
        </div>
        {recent.length > 0 && <h2 className="caption">Recent</h2>}
        {recent.map(({ name, path }) => (
          <button
            key={path}
            className="recent"
            title={withPlainPaths(path)}
            onClick={() => void openFile(editor.workbench, path)}
          >
            {name} {withPlainPaths(path) !== name && <span>{withPlainPaths(path)}</span>}
          </button>
        ))}
      </div>
    </main>
  );
}
