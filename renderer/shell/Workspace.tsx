import {
  DockviewReact,
  type DockviewTheme,
  type IDockviewHeaderActionsProps,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react';
import { Maximize2, Minimize2, X } from 'lucide-react';
import {
  Suspense,
  useCallback,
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
import { toggleMaximized, type Dock } from './layouts/dock.js';
import { PANELS } from './features.js';
import { FIXED_PANELS } from './layouts/layouts.js';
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
  const isVisible = useSyncExternalStore(
    (listener) => {
      const listening = api.onDidVisibilityChange(listener);
      return () => listening.dispose();
    },
    () => api.isVisible,
  );
  const [wasShown, setShown] = useState(false);
  if (isVisible && !wasShown) setShown(true);
  const isMounted = !mounts || (mounts === 'onceShown' ? wasShown : isVisible);
  return (
    <div className="panel" data-panel={api.id}>
      <PanelBoundary key={editor.id}>
        <Suspense fallback={<p className="empty-state">Loading…</p>}>
          {isMounted && <Content />}
        </Suspense>
      </PanelBoundary>
    </div>
  );
}

/** The cross is for the mouse alone, since a tab may hold no button. Delete does the same. */
function Tab({ api, dock }: IDockviewPanelHeaderProps & { dock: Dock }): ReactElement {
  const id = api.id as PanelId;
  const { title, countItems } = PANELS[id];
  const count = useDocument((state) => countItems?.(state));
  const subject = useEditorStore(panelSubjectStore, (subjects) => subjects[id]) ?? count;
  return (
    <span className="dock-tab" data-tab={id} onDoubleClick={() => toggleMaximized(api.group)}>
      <span>{subject ? `${title}: ${subject}` : title}</span>
      {!FIXED_PANELS.includes(id) && (
        <span
          className="close-tab"
          title={`Close ${title} (Delete)`}
          aria-hidden
          // Dockview would bring the tab forward first.
          onPointerDownCapture={(event) => event.preventDefault()}
          onClick={() => dock.close(id)}
        >
          <X size={11} />
        </span>
      )}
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

/** Dockview would close any tab on these keys, and forget its place. */
function closeByKey(dock: Dock, event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof Element && target.matches('.dv-tab'))) return;
  if (key !== 'Delete' && key !== 'Backspace') return;
  event.stopPropagation();
  const id = target.querySelector<HTMLElement>('[data-tab]')!.dataset.tab as PanelId;
  if (!FIXED_PANELS.includes(id)) dock.focusTab(dock.close(id));
}

export function Workspace({ dock }: { dock: Dock }): ReactElement {
  const theme = usePreferences((state) => state.theme);
  useEffect(() => () => dock.detach(), [dock]);
  const tab = useCallback(
    (props: IDockviewPanelHeaderProps) => <Tab {...props} dock={dock} />,
    [dock],
  );
  return (
    <main className="workspace" onKeyDownCapture={(event) => closeByKey(dock, event)}>
      <DockviewReact
        theme={THEMES[theme]}
        components={COMPONENTS}
        defaultTabComponent={tab}
        rightHeaderActionsComponent={GroupButtons}
        disableFloatingGroups
        onReady={({ api }) => dock.attach(api)}
      />
    </main>
  );
}
