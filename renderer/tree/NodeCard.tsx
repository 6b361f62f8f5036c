import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import { Check, Play, TriangleAlert, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { NodeType } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { clamp01 } from '../../runtime/brain/math.js';
import { NODE_KINDS } from '../../runtime/brain/nodes/index.js';
import { useLive } from '../sandbox/live.js';
import { NODE_LOOKS, tinted } from './node-look.js';

export type CardData = {
  type: NodeType;
  title: string;
  summary: string;
  /** Its priority among its siblings, from 1, where it has any. */
  order: number | undefined;
  option: { decision: string; option: string; color: string } | undefined;
  problem: string | undefined;
  isSelected: boolean;
  isDimmed: boolean;
  isLoose: boolean;
  isDropTarget: boolean;
};

export type CardNode = Node<CardData, 'card'>;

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
  const isBest = useLive(
    ({ scores }) =>
      Boolean(score) && score === Math.max(...Object.values(own(scores, decision) ?? {})),
  );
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

export const NodeCard = memo(function NodeCard({ id, data }: NodeProps<CardNode>): ReactElement {
  const { type, title, summary, order, option, problem } = data;
  const status = useLive(({ statuses }) => statuses.get(id));
  const { icon: Icon, color } = NODE_LOOKS[type];
  return (
    <div
      className={clsx('card', status, {
        selected: data.isSelected,
        dimmed: data.isDimmed,
        loose: data.isLoose,
        'drop-target': data.isDropTarget,
      })}
      style={tinted(option?.color ?? color)}
      title={`${title}\n${summary}`}
    >
      <Handle type="target" position={Position.Top} />
      <span className="card-icon">
        <Icon size={14} />
      </span>
      <span className="card-text">
        <b>{title}</b>
        {option ? <LiveScore {...option} fallback={summary} /> : <small>{summary}</small>}
      </span>
      {order !== undefined && <span className="card-order">{order}</span>}
      {status && (
        <span className="card-status" role="img" aria-label={status}>
          {STATUS_ICONS[status]}
        </span>
      )}
      {problem && (
        <span className="card-problem" role="img" aria-label={problem} title={problem}>
          <TriangleAlert size={11} />
        </span>
      )}
      {NODE_KINDS[type].holds !== 'none' && <Handle type="source" position={Position.Bottom} />}
    </div>
  );
});
