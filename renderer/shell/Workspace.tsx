import {
  DockviewReact,
  type DockviewTheme,
  type IDockviewHeaderActionsProps,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react';
import { Maximize2, Minimize2 } from 'lucide-react';
import {
  lazy,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type FunctionComponent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useDocument } from '../core/document/document.js';
import { PANEL_TITLES, type PanelId } from '../core/editor/panels.js';
import { BatchPanel } from '../features/checks/batch/BatchPanel.js';
import { DebuggerPanel } from '../features/debugging/debugger/DebuggerPanel.js';
import { PlotsPanel } from '../features/debugging/timeline/PlotsPanel.js';
import { WhyPanel } from '../features/debugging/why/WhyPanel.js';
import { ChangesPanel } from '../features/files/changes/ChangesPanel.js';
import { LinkPanel } from '../features/link/LinkPanel.js';
import { BindingsPanel } from '../features/preview/bindings/BindingsPanel.js';
import { SandboxPanel } from '../features/preview/sandbox/SandboxPanel.js';
import { InspectorPanel } from '../features/project/inspector/InspectorPanel.js';
import { ProjectPanel } from '../features/project/panel/ProjectPanel.js';
import { ProblemsPanel } from '../features/project/problems/ProblemsPanel.js';
import { PalettePanel } from '../features/trees/panel/PalettePanel.js';
import { TreePanel } from '../features/trees/panel/TreePanel.js';
import { ScoresPanel } from '../features/tuning/chart/ScoresPanel.js';
import { FindingsPanel } from '../features/tuning/findings/FindingsPanel.js';
import { MapPanel } from '../features/tuning/map/MapPanel.js';
import { TablePanel } from '../features/tuning/table/TablePanel.js';
import { VariantsPanel } from '../features/tuning/variants/VariantsPanel.js';
import { IconButton } from '../ui/Buttons.js';
import { usePreferences, type Theme } from '../ui/preferences.js';
import { attachDock, detachDock, toggleMaximized, usePanelSubjects } from './dock.js';
import { PanelBoundary } from './PanelBoundary.js';
import 'dockview-react/dist/styles/dockview.css';
import './dock.css';

function dockTheme(theme: Theme): DockviewTheme {
  return {
    name: `switchpoint-${theme}`,
    className: `dockview-theme-${theme} dock`,
    colorScheme: theme,
  };
}

const THEMES = { dark: dockTheme('dark'), light: dockTheme('light') };

const CONTENTS: Record<PanelId, ComponentType> = {
  project: ProjectPanel,
  palette: PalettePanel,
  tree: TreePanel,
  json: lazy(async () => ({
    default: (await import('../features/files/json/JsonPanel.js')).JsonPanel,
  })),
  scores: ScoresPanel,
  map: MapPanel,
  table: TablePanel,
  variants: VariantsPanel,
  sandbox: SandboxPanel,
  problems: ProblemsPanel,
  bindings: BindingsPanel,
  findings: FindingsPanel,
  changes: ChangesPanel,
  inspector: InspectorPanel,
  link: LinkPanel,
  why: WhyPanel,
  debugger: DebuggerPanel,
  plots: PlotsPanel,
  batch: BatchPanel,
};

/** These work with every edit or tick, so they run only while they show. */
const BUSY_PANELS: PanelId[] = [
  'map',
  'table',
  'variants',
  'bindings',
  'findings',
  'changes',
  'why',
  'debugger',
  'plots',
  'batch',
];

/** A panel starts afresh with each project. The JSON view, which is large, loads when first shown. */
function Panel({ api }: IDockviewPanelProps): ReactElement {
  const id = api.id as PanelId;
  const Content = CONTENTS[id];
  const opening = useDocument((state) => state.opening);
  const isBusy = BUSY_PANELS.includes(id);
  const [runs, setRuns] = useState(api.isVisible || (id !== 'json' && !isBusy));
  useEffect(() => {
    const listener = api.onDidVisibilityChange(
      ({ isVisible }) => (isVisible || isBusy) && setRuns(isVisible),
    );
    return () => listener.dispose();
  }, [api, isBusy]);
  return (
    <div className="panel">
      <PanelBoundary key={opening}>
        <Suspense fallback={<p className="empty-state">Loading…</p>}>
          {runs && <Content />}
        </Suspense>
      </PanelBoundary>
    </div>
  );
}

function Tab({ api }: IDockviewPanelHeaderProps): ReactElement {
  const id = api.id as PanelId;
  const subject = usePanelSubjects((subjects) => subjects[id]);
  return (
    <span className="dock-tab" onDoubleClick={() => toggleMaximized(api.group)}>
      {subject ? `${PANEL_TITLES[id]}: ${subject}` : PANEL_TITLES[id]}
    </span>
  );
}

function GroupButtons({ group, containerApi }: IDockviewHeaderActionsProps): ReactElement {
  const isEnlarged = useSyncExternalStore(
    (listener) => {
      const listening = containerApi.onDidMaximizedGroupChange(listener);
      return () => listening.dispose();
    },
    () => group.api.isMaximized(),
  );
  return (
    <IconButton
      className="icon-button enlarge"
      icon={isEnlarged ? Minimize2 : Maximize2}
      label={isEnlarged ? 'Restore the panels' : 'Enlarge this panel'}
      onClick={() => toggleMaximized(group)}
    />
  );
}

const COMPONENTS: Record<string, FunctionComponent<IDockviewPanelProps>> = Object.fromEntries(
  Object.keys(CONTENTS).map((id) => [id, Panel]),
);

/** Dockview closes the focused tab on these keys, but here every panel is always somewhere. */
function keepTabsOpen(event: KeyboardEvent): void {
  const isOnTab = event.target instanceof Element && event.target.matches('.dv-tab');
  if (isOnTab && ['Delete', 'Backspace'].includes(event.key)) event.stopPropagation();
}

export function Workspace(): ReactElement {
  const theme = usePreferences((state) => state.theme);
  useEffect(() => detachDock, []);
  return (
    <main className="workspace" onKeyDownCapture={keepTabsOpen}>
      <DockviewReact
        theme={THEMES[theme]}
        components={COMPONENTS}
        defaultTabComponent={Tab}
        rightHeaderActionsComponent={GroupButtons}
        disableFloatingGroups
        disableTabsOverflowList
        onReady={({ api }) => attachDock(api)}
      />
    </main>
  );
}
