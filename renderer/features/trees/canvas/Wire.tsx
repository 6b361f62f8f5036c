import { BaseEdge, getBezierPath, type EdgeProps } from '@xyflow/react';
import clsx from 'clsx';
import { memo, type ReactElement } from 'react';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { dragStore } from '../view/drag-state.js';

/** The line from a parent to a child, lit while the child runs. */
export const Wire = memo(function Wire(props: EdgeProps): ReactElement {
  const status = useLive(({ statuses }) => statuses.get(props.target));
  const isDropTarget = useEditorStore(dragStore, ({ onWire }) => onWire === props.target);
  const [path] = getBezierPath(props);
  return (
    <BaseEdge
      path={path}
      className={clsx('wire', status, { 'drop-target': isDropTarget })}
      interactionWidth={0}
    />
  );
});
