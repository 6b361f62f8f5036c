import { Check, Ellipsis, Eye, EyeOff, Focus, Plus, ZoomOut } from 'lucide-react';
import { DropdownMenu, Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { declareOption } from '../../../core/declarations/declare.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { IconButton } from '../../../ui/Buttons.js';
import { keepMovedFocus } from '../../../ui/focus.js';
import { IconMenu } from '../../../ui/Menus.js';
import type { Tuning } from '../situation/WithTuning.js';
import { chartStore, LAYERS, setHidden, shownSpan, zoomBy, type Layer } from './chart-settings.js';
import { exportChart } from './export-chart.js';

function OptionToggles({ tuning: { decision, study, lookOf } }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const ids = study.decision.options!.map(({ id }) => id);
  const stored = useEditorStore(chartStore, (state) => own(state.hidden, decision));
  const hidden = ids.filter((id) => stored?.includes(id));
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <IconButton
          icon={hidden.length > 0 ? EyeOff : Eye}
          label="Hide or solo options"
          aria-pressed={hidden.length > 0}
        />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu option-toggles"
          align="end"
          side="top"
          sideOffset={4}
          collisionPadding={8}
          aria-label="Options on the chart"
          onCloseAutoFocus={keepMovedFocus}
        >
          {ids.map((id) => {
            const { title, color } = lookOf(id);
            const others = ids.filter((each) => each !== id);
            const isSolo = hidden.join() === others.join();
            return (
              <div key={id}>
                <label style={{ color }}>
                  <input
                    type="checkbox"
                    checked={!hidden.includes(id)}
                    onChange={({ target }) =>
                      setHidden(
                        editor,
                        decision,
                        target.checked ? hidden.filter((each) => each !== id) : [...hidden, id],
                      )
                    }
                  />
                  {title}
                </label>
                <IconButton
                  icon={Focus}
                  label={`Solo ${title}`}
                  aria-pressed={isSolo}
                  onClick={() => setHidden(editor, decision, isSolo ? [] : others)}
                />
              </div>
            );
          })}
          <p className="muted">A hidden option still competes.</p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export function ChartTools({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const settings = useEditorStore(chartStore);
  const { layers } = settings;
  const item = (title: string, run: () => unknown): ReactElement => (
    <DropdownMenu.Item className="menu-item" onSelect={run}>
      {title}
    </DropdownMenu.Item>
  );
  return (
    <>
      {shownSpan(editor, tuning, settings) !== tuning.axis.range && (
        <IconButton
          icon={ZoomOut}
          label="Show the whole range"
          onClick={() => chartStore(editor).setState({ zoom: undefined })}
        />
      )}
      <OptionToggles tuning={tuning} />
      <IconButton
        icon={Plus}
        label="Add option"
        onClick={() => void declareOption(editor, tuning.decision)}
      />
      <IconMenu icon={Ellipsis} label="Chart layers and more">
        {(Object.keys(LAYERS) as Layer[]).map((layer) => (
          <DropdownMenu.CheckboxItem
            key={layer}
            className="menu-item"
            checked={layers[layer]}
            onCheckedChange={(isOn) =>
              chartStore(editor).setState({ layers: { ...layers, [layer]: isOn } })
            }
          >
            {LAYERS[layer]}
            {layers[layer] && <Check size={13} className="menu-check" />}
          </DropdownMenu.CheckboxItem>
        ))}
        <DropdownMenu.Separator className="menu-line" />
        {item('Zoom in (or use the wheel)', () => zoomBy(editor, tuning, 2))}
        {item('Zoom out', () => zoomBy(editor, tuning, 0.5))}
        <DropdownMenu.Separator className="menu-line" />
        {item('Export chart as SVG…', () => exportChart(editor, tuning, 'svg'))}
        {item('Export chart as PNG…', () => exportChart(editor, tuning, 'png'))}
      </IconMenu>
    </>
  );
}
