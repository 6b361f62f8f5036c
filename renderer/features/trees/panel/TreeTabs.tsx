import clsx from 'clsx';
import { ChevronDown, ChevronRight, CircleAlert, Plus, X } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, useEffect, useRef, type ReactElement } from 'react';
import { startsWith } from '../../../../schemas/format/paths.js';
import { declare } from '../../../core/declarations/declare.js';
import { useDerived, useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { IconButton } from '../../../ui/Buttons.js';
import { IconMenu } from '../../../ui/Menus.js';
import { useSize } from '../../../ui/use-size.js';
import { closeDiagram, closeTab, currentTrail, openTabs, showTree } from '../actions/navigation.js';
import { openDiagram, treeViewStore } from '../view/tree-view.js';

export function TreeTabs({ shown }: { shown: string }): ReactElement {
  const editor = useEditor();
  const { problems } = useDerived();
  const hasErrors = (name: string): boolean =>
    problems.some(
      ({ severity, path }) => severity === 'error' && startsWith(path, ['trees', name]),
    );
  useEditorStore(treeViewStore, (state) => state.tabs);
  const tabs = openTabs(editor);
  const [roomRef, room] = useSize();
  const [rowRef, row] = useSize();
  const isCrowded = row.width > room.width + 1;
  const shownTab = useRef<HTMLElement>(null);
  useEffect(() => {
    shownTab.current?.scrollIntoView({ block: 'nearest' });
  }, [shown, room.width]);
  return (
    <div className={clsx('tree-tabs', { crowded: isCrowded })} role="group" aria-label="Open trees">
      <div ref={roomRef} className="tree-tabs-room">
        <div ref={rowRef}>
          {tabs.map((name) => (
            <span
              key={name}
              className="tree-tab"
              aria-current={name === shown}
              ref={name === shown ? shownTab : undefined}
            >
              <button title={humanize(name)} onClick={() => showTree(editor, name)}>
                {humanize(name)}
              </button>
              {hasErrors(name) && (
                <CircleAlert className="tab-error" role="img" aria-label="Has errors" />
              )}
              {tabs.length > 1 && (
                <IconButton
                  icon={X}
                  label={`Close ${humanize(name)}`}
                  onClick={() => closeTab(editor, name)}
                />
              )}
            </span>
          ))}
        </div>
      </div>
      {isCrowded && (
        <IconMenu icon={ChevronDown} label="List the open trees">
          {tabs.map((name) => (
            <DropdownMenu.Item
              key={name}
              className="menu-item"
              onSelect={() => showTree(editor, name)}
            >
              {humanize(name)}
            </DropdownMenu.Item>
          ))}
        </IconMenu>
      )}
      <IconButton icon={Plus} label="New tree" onClick={() => void declare(editor, 'trees')} />
    </div>
  );
}

/** The way back out of subtrees and diagrams. Nothing while none was opened. */
export function Breadcrumbs({ shown }: { shown: string }): ReactElement | null {
  const editor = useEditor();
  useDerived();
  useEditorStore(treeViewStore);
  const machine = openDiagram(editor);
  const crumbs = currentTrail(editor).map(({ id, tree }) => ({
    title: humanize(tree),
    go: () => editor.view.selectNodes([id]),
  }));
  if (machine) crumbs.push({ title: humanize(shown), go: () => closeDiagram(editor) });
  if (crumbs.length === 0) return null;
  return (
    <nav className="breadcrumbs" aria-label="Breadcrumbs">
      {crumbs.map(({ title, go }, index) => (
        <Fragment key={index}>
          <button onClick={go}>{title}</button>
          <ChevronRight size={12} />
        </Fragment>
      ))}
      <span>{machine ? nodeTitle(machine.node) : humanize(shown)}</span>
    </nav>
  );
}
