import type { ReactElement } from 'react';
import { useDocument } from '../core/document/document.js';
import { Timeline } from '../features/debugging/timeline/Timeline.js';
import { Tour } from '../features/help/tour/Tour.js';
import { Overlays } from '../ui/Overlays.js';
import { PanelBoundary } from './PanelBoundary.js';
import { TopBar } from './TopBar.js';
import { Welcome } from './Welcome.js';
import { Workspace } from './Workspace.js';
import './shell.css';

export function App(): ReactElement {
  const hasProject = useDocument(({ opening }) => opening > 0);
  return (
    <>
      {(hasProject ? [TopBar, Workspace, Timeline, Tour] : [Welcome]).map((Part, index) => (
        <PanelBoundary key={`${hasProject} ${index}`}>
          <Part />
        </PanelBoundary>
      ))}
      <PanelBoundary>
        <Overlays />
      </PanelBoundary>
    </>
  );
}
