import {
  Background,
  ReactFlow,
  useReactFlow,
  useViewportStore,
  type ReactFlowProps,
} from '@xyflow/react';
import clsx from 'clsx';
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import type { Point } from '../../../../schemas/format/editor.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { canvasHandle, focusTree } from '../../../core/navigation/tree-canvas.js';
import { startDrag } from '../../../ui/drag.js';
import { overlaps, type Box } from '../../../ui/geometry.js';
import { useSize } from '../../../ui/use-size.js';
import { boundsOf, cardBox } from '../layout/geometry.js';
import { dragStore, setDrag } from '../view/drag-state.js';
import { MIN_ZOOM, useFit, type FitSubject } from './use-fit.js';

/** Selection, focus and deleting are the editor's own, so React Flow's are off. */
const PLAIN: ReactFlowProps = {
  minZoom: MIN_ZOOM,
  nodeDragThreshold: 3,
  elementsSelectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  connectOnClick: false,
  zoomOnDoubleClick: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  disableKeyboardA11y: true,
  defaultEdgeOptions: { domAttributes: { 'aria-hidden': true } },
};

/**
 * To a screen reader, a tree holds only its items. React Flow's role "application" would part it
 * from them, and its attribution, which stays in sight, is none.
 */
function fitIntoTree(wrapper: HTMLElement | null): void {
  wrapper?.removeAttribute('role');
  const link = wrapper?.querySelector('.react-flow__attribution a');
  link?.setAttribute('aria-hidden', 'true');
  link?.setAttribute('tabindex', '-1');
}

/** Further out, a card says less in larger type. In steps, so that a zoom seldom restyles the cards. */
function distanceAt(zoom: number): 'far' | 'midway' | undefined {
  if (zoom < 0.62) return 'far';
  return zoom < 0.8 ? 'midway' : undefined;
}

const HIDDEN = { display: 'none' };

export type PointingEvent = Pick<MouseEvent, 'clientX' | 'clientY'> | TouchEvent;

export function screenPoint(event: PointingEvent): Point {
  const { clientX: x, clientY: y } = 'changedTouches' in event ? event.changedTouches[0]! : event;
  return { x, y };
}

export function isOnEmptyCanvas({ target }: { target: EventTarget }): boolean {
  return target instanceof Element && target.matches('.react-flow__pane');
}

function boxBetween(...points: Point[]): Box {
  return boundsOf(points.map((point) => ({ ...point, width: 0, height: 0 })));
}

interface SurfaceProps extends ReactFlowProps {
  subject: FitSubject;
  /** The corners of the cards that a box can select. */
  cards: Map<string, Point>;
}

/** What the tree and a state machine's diagram share: the view, the box selection and Escape. */
export function Surface({
  subject,
  cards,
  children,
  onConnectEnd,
  ...rest
}: SurfaceProps): ReactElement {
  const editor = useEditor();
  const flow = useReactFlow();
  const distance = useViewportStore(({ transform: [, , zoom] }) => distanceAt(zoom));
  const [sizeRef, size] = useSize();
  const { onMove, ...moves } = useFit(subject, size);
  const [band, setBand] = useState<Box>();
  const pointer = useRef<Point>(undefined);
  const isWiring = useEditorStore(dragStore, (state) => state.isWiring);

  useEffect(() => {
    canvasHandle(editor).current = {
      ...moves,
      pointer: () =>
        pointer.current && {
          screen: pointer.current,
          canvas: flow.screenToFlowPosition(pointer.current),
        },
    };
  });

  useEffect(() => {
    // React Flow follows the pointer until it is released, but what it then reports is ignored.
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setDrag(editor, {});
    };
    window.addEventListener('keydown', cancel);
    return () => window.removeEventListener('keydown', cancel);
  }, [editor]);

  function selectByBox(down: PointerEvent): void {
    if (!down.shiftKey || down.button !== 0 || !isOnEmptyCanvas(down)) return;
    down.preventDefault();
    down.stopPropagation();
    const { selection } = editor.view.state;
    const start = screenPoint(down);
    const onMoved = (event: globalThis.PointerEvent): void => {
      const ends = [start, screenPoint(event)];
      const box = boxBetween(...ends.map((end) => flow.screenToFlowPosition(end)));
      const within = [...cards].flatMap(([id, corner]) =>
        overlaps(box, cardBox(corner)) ? id : [],
      );
      setBand(boxBetween(...ends));
      editor.view.selectNodes([...new Set([...selectedIds(selection), ...within])]);
    };
    startDrag(editor.document, down, onMoved, {
      onCancel: () => editor.view.select(selection),
      onEnd: () => setBand(undefined),
    });
    focusTree(editor);
  }

  return (
    <div
      ref={sizeRef}
      className={clsx('surface', distance)}
      onPointerDownCapture={selectByBox}
      onPointerMove={(event) => (pointer.current = screenPoint(event))}
      onPointerLeave={() => (pointer.current = undefined)}
    >
      {size.width > 0 && (
        <ReactFlow
          {...PLAIN}
          ref={fitIntoTree}
          onMove={onMove}
          onPaneClick={({ shiftKey }) => shiftKey || editor.view.selectNodes([])}
          onPaneContextMenu={() => editor.view.selectNodes([])}
          connectionLineContainerStyle={isWiring ? undefined : HIDDEN}
          onConnectStart={() => setDrag(editor, { isWiring: true })}
          onConnectEnd={(...end) => {
            if (dragStore(editor).getState().isWiring) onConnectEnd?.(...end);
            setDrag(editor, {});
          }}
          {...rest}
        >
          <Background gap={20} size={1.2} />
          {children}
        </ReactFlow>
      )}
      {band && (
        <div
          className="selection-band"
          style={{ left: band.x, top: band.y, width: band.width, height: band.height }}
        />
      )}
    </div>
  );
}
