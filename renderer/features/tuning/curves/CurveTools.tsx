import { ClipboardPaste, Copy, FlipHorizontal2, FlipVertical2, LayoutGrid } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { compileCurve } from '../../../../runtime/brain/curves/index.js';
import type { CurveDefinition } from '../../../../runtime/brain/format/definition.js';
import { Reader } from '../../../../runtime/brain/format/reader.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { IconButton } from '../../../ui/Buttons.js';
import { keepMovedFocus } from '../../../ui/focus.js';
import {
  copyCurve,
  flipLeftToRight,
  flipUpsideDown,
  pasteCurve,
  replaceCurve,
  type EditedCurve,
} from './actions.js';
import { curveLine } from './CurveEditor.js';
import { PRESETS } from './presets.js';

function Thumbnail({ curve, color }: { curve: CurveDefinition; color: string }): ReactElement {
  const points = curveLine(compileCurve(new Reader({ ...curve })).at, ({ x, y }) => ({
    x: 6 + 68 * x,
    y: 38 - 32 * y,
  }));
  return (
    <svg width={80} height={44}>
      <polyline points={points} fill="none" stroke={color} strokeWidth={2} />
    </svg>
  );
}

export function CurveTools({
  edited,
  color,
}: {
  edited: EditedCurve;
  color: string;
}): ReactElement {
  const editor = useEditor();
  return (
    <div className="curve-tools">
      <Popover.Root>
        <Popover.Trigger className="button">
          <LayoutGrid size={13} />
          Presets
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="menu presets"
            side="left"
            sideOffset={16}
            collisionPadding={8}
            aria-label="Curve presets"
            onCloseAutoFocus={keepMovedFocus}
          >
            {Object.entries(PRESETS).map(([title, curve]) => (
              <Popover.Close key={title} onClick={() => replaceCurve(editor, edited, curve)}>
                <Thumbnail curve={curve} color={color} />
                {title}
              </Popover.Close>
            ))}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      <IconButton
        icon={FlipHorizontal2}
        label="Flip upside down"
        onClick={() => flipUpsideDown(editor, edited)}
      />
      {edited.path[0] === 'decisions' && (
        <IconButton
          icon={FlipVertical2}
          label="Flip left to right"
          onClick={() => flipLeftToRight(editor, edited)}
        />
      )}
      <IconButton icon={Copy} label="Copy curve" onClick={() => void copyCurve(editor, edited)} />
      <IconButton
        icon={ClipboardPaste}
        label="Paste curve"
        onClick={() => void pasteCurve(editor, edited)}
      />
    </div>
  );
}
