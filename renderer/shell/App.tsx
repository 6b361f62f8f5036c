import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { EditorContext } from '../core/editor/hooks.js';
import type { Workbench } from '../core/editor/workbench.js';
import { Timeline } from '../features/debugging/index.js';
import { Tour } from '../features/help/index.js';
import { EditTargetContext } from '../ui/edit-target.js';
import { Overlays } from '../ui/Overlays.js';
import type { Dock } from './layouts/dock.js';
import { PanelBoundary } from './PanelBoundary.js';
import { TopBar } from './TopBar.js';
import { Welcome } from './Welcome.js';
import { Workspace } from './Workspace.js';
import './shell.css';

export function App({ workbench, dock }: { workbench: Workbench; dock: Dock }): ReactElement {
  const editor = useStore(workbench.store, (state) => state.editor);
  const parts = editor.hasProject
    ? { top: <TopBar />, panels: <Workspace dock={dock} />, timeline: <Timeline />, tour: <Tour /> }
    : { welcome: <Welcome /> };
  return (
    <EditorContext value={editor}>
      <EditTargetContext value={editor.document}>
        {Object.entries({ ...parts, overlays: <Overlays /> }).map(([name, part]) => (
          <PanelBoundary key={name}>{part}</PanelBoundary>
        ))}
      </EditTargetContext>
    </EditorContext>
  );
}
