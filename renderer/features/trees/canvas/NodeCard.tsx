import { Handle, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import { Check, CircleAlert, Minus, Play, StickyNote, TriangleAlert, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { clamp01 } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { NODE_KINDS } from '../../../../runtime/brain/nodes/index.js';
import type { Direction } from '../../../../schemas/format/editor.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useEditor, useEditorStore, useView } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { nameRefusal } from '../../../core/edits/names.js';
import { findNode } from '../../../core/navigation/selected-node.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { tinted } from '../../../ui/colors.js';
import { optionalText, type Parsed } from '../../../ui/TextInput.js';
import { CardMarks } from '../../debugging/index.js';
import { nameState } from '../actions/name-state.js';
import type { CardModel } from '../view/card-model.js';
import { dragStore } from '../view/drag-state.js';
import { setFolded } from '../view/tree-view.js';
import { HANDLES } from './handles.js';
import { InlineText, useIsRenaming } from './InlineText.js';

export type CardData = Pick<CardModel, keyof CardModel> & {
  direction: Direction;
  /** It stands for a state, in a state machine's diagram. */
  isState?: boolean;
};

const SMALL = { size: 9, strokeWidth: 3 };
const STATUS_ICONS = {
  running: <Play {...SMALL} />,
  success: <Check {...SMALL} />,
  failure: <X {...SMALL} />,
};

function LiveScore({
  decision,
  option,
  fallback,
}: {
  decision: string;
  option: string;
  fallback: string;
}): ReactElement {
  const score = useLive(({ scores }) => own(own(scores, decision), option));
  const isBest = useLive(({ scores }) => {
    const all = Object.entries(own(scores, decision) ?? {});
    const best = Math.max(...all.map(([, each]) => each));
    // A tie goes to the earlier option.
    return best > 0 && all.find(([, each]) => each === best)?.[0] === option;
  });
  if (score === undefined) return <small>{fallback}</small>;
  return (
    <>
      <small>
        {score.toFixed(2)}
        {isBest && ' · best'}
      </small>
      <span className="card-score">
        <i style={{ width: `${clamp01(score) * 100}%` }} />
      </span>
    </>
  );
}

function TitleInput({ id, data }: { id: string; data: CardData }): ReactElement {
  const editor = useEditor();
  const { node, path, parent } = findNode(editor, id)!;
  if (!data.isState) {
    return (
      <InlineText
        label="Node's label"
        text={node.label ?? ''}
        placeholder={data.title}
        parse={optionalText}
        onChange={(label) => editor.document.write([...path, 'label'], label)}
      />
    );
  }
  function parse(text: string): Parsed<string> {
    const error = nameRefusal(
      text.trim(),
      parent!.node.children!.map((each) => (each === node ? undefined : each.case)),
    );
    return error ? { error } : { value: text.trim() };
  }
  return (
    <InlineText
      label="State's name"
      text={node.case ?? ''}
      parse={parse}
      onChange={(name) => nameState(editor, editor.document.derived.nodes.get(id)!, name)}
    />
  );
}

function FoldButton({
  id,
  data: { hiddenCount, title },
}: {
  id: string;
  data: CardData;
}): ReactElement {
  const editor = useEditor();
  const label = `${hiddenCount > 0 ? 'Unfold' : 'Fold'} ${title}`;
  return (
    <button
      className={clsx('card-fold nodrag', { folded: hiddenCount > 0 })}
      tabIndex={-1}
      aria-label={label}
      title={label}
      onClick={() => setFolded(editor, [id], hiddenCount === 0)}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      {hiddenCount > 0 ? `+${hiddenCount}` : <Minus size={10} />}
    </button>
  );
}

export const NodeCard = memo(function NodeCard({
  id,
  data,
}: NodeProps<Node<CardData>>): ReactElement {
  const editor = useEditor();
  const { type, title, summary, brief = summary, note, order, option, problem, isState } = data;
  const status = useLive(({ statuses }) => statuses.get(id));
  const isSelected = useView(({ selection }) =>
    selection.kind === 'option'
      ? selection.decision === option?.decision && selection.option === option.option
      : selectedIds(selection).includes(id),
  );
  const dropLook = useEditorStore(
    dragStore,
    ({ onCard, refusal }) => onCard === id && (refusal ? 'refusing' : 'drop-target'),
  );
  const isRenaming = useIsRenaming(id);
  const { icon: Icon, color } = NODE_LOOKS[type];
  const [inlet, outlet] = HANDLES[data.direction];
  return (
    <div
      className={clsx('card', data.direction, status, dropLook, {
        selected: isSelected,
        dimmed: data.isDimmed,
        'by-test': data.isKnownByTest,
        loose: data.isLoose,
        stacked: data.hiddenCount > 0,
      })}
      style={tinted(option?.color ?? color)}
      title={[title, summary, note].filter(Boolean).join('\n')}
    >
      <Handle type="target" position={inlet!.position} />
      <span className="card-icon">
        <Icon size={14} />
      </span>
      <span className="card-text">
        <b>{title}</b>
        {option ? <LiveScore {...option} fallback={brief} /> : <small>{brief}</small>}
      </span>
      <CardMarks id={id} />
      {isRenaming && <TitleInput id={id} data={data} />}
      {note && (
        <StickyNote size={11} className="card-note" role="img" aria-label={`Note: ${note}`} />
      )}
      {order !== undefined && (
        <span className={clsx('card-order', { 'card-role': typeof order === 'string' })}>
          {order}
        </span>
      )}
      {status && (
        <span className="card-status" role="img" aria-label={status}>
          {STATUS_ICONS[status]}
        </span>
      )}
      {problem && (
        <button
          className={clsx('card-problem', problem.severity)}
          tabIndex={-1}
          aria-label={problem.message}
          title={problem.message}
          onClick={() => editor.panels.show('problems')}
        >
          {problem.severity === 'error' ? <CircleAlert size={12} /> : <TriangleAlert size={11} />}
        </button>
      )}
      {data.hasChildren && !isState && <FoldButton id={id} data={data} />}
      {(isState || NODE_KINDS[type].holds !== 'none') && (
        <Handle type="source" position={outlet!.position} />
      )}
    </div>
  );
});
