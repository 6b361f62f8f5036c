import {
  DockviewReact,
  type DockviewTheme,
  type IDockviewHeaderActionsProps,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react';
import { Maximize2, Minimize2 } from 'lucide-react';
import {
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type FunctionComponent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useDocument, useEditor, useEditorStore } from '../core/editor/hooks.js';
import { panelSubjectStore } from '../core/editor/panel-subject.js';
import { PANEL_IDS, type PanelId } from '../core/editor/panels.js';
import { IconButton } from '../ui/Buttons.js';
import { usePreferences, type Theme } from '../ui/preferences.js';
import { toggleMaximized, type Dock } from './dock.js';
import { PANELS } from './features.js';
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

/** A panel starts afresh with each project. */
function DockedPanel({ api }: IDockviewPanelProps): ReactElement {
  const { Content, mounts } = PANELS[api.id as PanelId];
  const editor = useEditor();
  const [isMounted, setMounted] = useState(api.isVisible || !mounts);
  useEffect(() => {
    const listener = api.onDidVisibilityChange(
      ({ isVisible }) => (isVisible || mounts === 'whileShown') && setMounted(isVisible),
    );
    return () => listener.dispose();
  }, [api, mounts]);
  return (
    <div className="panel">
      <PanelBoundary key={editor.id}>
        <Suspense fallback={<p className="empty-state">Loading…</p>}>
          {isMounted && <Content />}
        </Suspense>
      </PanelBoundary>
    </div>
  );
}

function Tab({ api }: IDockviewPanelHeaderProps): ReactElement {
  const id = api.id as PanelId;
  const { title, countItems } = PANELS[id];
  const count = useDocument((state) => countItems?.(state));
  const subject = useEditorStore(panelSubjectStore, (subjects) => subjects[id]) ?? count;
  return (
    <span className="dock-tab" onDoubleClick={() => toggleMaximized(api.group)}>
      {subject ? `${title}: ${subject}` : title}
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
  PANEL_IDS.map((id) => [id, DockedPanel]),
);

/** Dockview closes the focused tab on these keys, but here every panel is always somewhere. */
function keepTabsOpen(event: KeyboardEvent): void {
  const isOnTab = event.target instanceof Element && event.target.matches('.dv-tab');
  if (isOnTab && ['Delete', 'Backspace'].includes(event.key)) event.stopPropagation();
}

function useCountedTabs(dock: Dock): void {
  const { document } = useEditor();
  useEffect(() => {
    function count(isFresh: boolean): void {
      for (const id of PANEL_IDS) {
        const items = PANELS[id].countItems?.(document.state);
        if (items !== undefined) dock.setCount(id, items, isFresh);
      }
    }
    count(true);
    return document.store.subscribe(() => count(false));
  }, [dock, document]);
}

export function Workspace({ dock }: { dock: Dock }): ReactElement {
  const theme = usePreferences((state) => state.theme);
  useEffect(() => () => dock.detach(), [dock]);
  useCountedTabs(dock);
  return (
    <main className="workspace" onKeyDownCapture={keepTabsOpen}>
      <DockviewReact
        theme={THEMES[theme]}
        components={COMPONENTS}
        defaultTabComponent={Tab}
        rightHeaderActionsComponent={GroupButtons}
        disableFloatingGroups
        disableTabsOverflowList
        onReady={({ api }) => dock.attach(api)}
      />
    </main>
  );
}
