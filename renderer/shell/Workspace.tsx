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
import { BatchPanel } from '../batch/BatchPanel.js';
import { BindingsPanel } from '../bindings/BindingsPanel.js';
import { DebuggerPanel } from '../debugger/DebuggerPanel.js';
import { useDocument } from '../document/store.js';
import { InspectorPanel } from '../inspector/InspectorPanel.js';
import { LinkPanel } from '../link/LinkPanel.js';
import { ProblemsPanel } from '../problems/ProblemsPanel.js';
import { ProjectPanel } from '../project/ProjectPanel.js';
import { SandboxPanel } from '../sandbox/SandboxPanel.js';
import { ScoresPanel } from '../scores/ScoresPanel.js';
import { PlotsPanel } from '../timeline/PlotsPanel.js';
import { PalettePanel } from '../tree/PalettePanel.js';
import { TreePanel } from '../tree/TreePanel.js';
import { ChangesPanel } from '../tuning/ChangesPanel.js';
import { FindingsPanel } from '../tuning/FindingsPanel.js';
import { MapPanel } from '../tuning/MapPanel.js';
import { TablePanel } from '../tuning/TablePanel.js';
import { IconButton } from '../ui/Buttons.js';
import { usePreferences, type Theme } from '../ui/preferences.js';
import { VariantsPanel } from '../variants/VariantsPanel.js';
import { WhyPanel } from '../why/WhyPanel.js';
import { attachDock, detachDock, toggleMaximized, usePanelSubjects } from './dock.js';
import { PanelBoundary } from './PanelBoundary.js';
import { PANEL_TITLES, type PanelId } from './panels.js';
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
  json: lazy(async () => ({ default: (await import('../json/JsonPanel.js')).JsonPanel })),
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
