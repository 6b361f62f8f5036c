import {
  BrickWall,
  Check,
  Eye,
  LocateFixed,
  Magnet,
  MousePointer2,
  Plus,
  Route,
  Scan,
  Settings2,
  type LucideIcon,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import { CommandButton, CommandItems } from '../../../core/commands/CommandControls.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { IconButton } from '../../../ui/Buttons.js';
import { IconMenu } from '../../../ui/Menus.js';
import { usePreferences } from '../../../ui/preferences.js';
import { OVERLAYS, toggleOverlay, type Overlay } from '../drawing/overlays.js';
import { SIGHT_LINES } from '../drawing/senses.js';
import { TOOL_COMMANDS } from './commands.js';
import { pickTool, sceneToolStore } from './tool-state.js';

function OverlayMenu(): ReactElement {
  const hidden = usePreferences((state) => state.hiddenOverlays);
  return (
    <IconMenu icon={Eye} label="Overlays">
      {(Object.keys(OVERLAYS) as Overlay[]).map((overlay) => (
        <Fragment key={overlay}>
          <DropdownMenu.CheckboxItem
            className="menu-item"
            checked={!hidden.includes(overlay)}
            onCheckedChange={() => toggleOverlay(overlay)}
            onSelect={(event) => event.preventDefault()}
          >
            {OVERLAYS[overlay]}
            {!hidden.includes(overlay) && <Check size={13} className="menu-check" />}
          </DropdownMenu.CheckboxItem>
          {overlay === 'sightLines' && (
            <p className="sight-legend">
              {Object.values(SIGHT_LINES).map(({ title, stroke }) => (
                <span key={title}>
                  <i style={{ background: stroke }} />
                  {title}
                </span>
              ))}
            </p>
          )}
        </Fragment>
      ))}
    </IconMenu>
  );
}

export function SceneToolbar(): ReactElement {
  const editor = useEditor();
  const tool = useEditorStore(sceneToolStore, (state) => state.tool);
  const toolButton = (name: typeof tool, icon: LucideIcon, label: string): ReactElement => (
    <IconButton
      {...{ icon, label }}
      aria-pressed={tool === name}
      onClick={() => pickTool(editor, tool === name ? 'select' : name)}
    />
  );
  return (
    <div className="scene-toolbar" role="toolbar" aria-label="Scene tools">
      {toolButton('select', MousePointer2, 'Select and move')}
      {toolButton('wall', BrickWall, 'Draw wall')}
      {toolButton('route', Route, 'Draw route')}
      <IconMenu icon={Plus} label="Add to the scene">
        <CommandItems
          groups={[
            TOOL_COMMANDS,
            ['level.import', 'level.again'].map((id) => editor.workbench.command(id)),
          ]}
          menu={DropdownMenu}
          hidesUnavailable
        />
      </IconMenu>
      <span />
      <CommandButton id="scene.snap" icon={Magnet} />
      <CommandButton id="scene.follow" icon={LocateFixed} />
      <CommandButton id="scene.fit" icon={Scan} />
      <OverlayMenu /> <CommandButton id="scene.settings" icon={Settings2} />
    </div>
  );
}
