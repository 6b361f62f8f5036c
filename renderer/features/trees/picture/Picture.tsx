/** A tree or a diagram as plain SVG, which any program can show. */
import type { ReactElement, ReactNode, SVGProps } from 'react';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Derived } from '../../../core/document/derived.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import type { Box } from '../../../ui/geometry.js';
import { shortened, wrapText } from '../../../ui/wrap-text.js';
import { centreOf, cubicPath, NODE_HEIGHT, NODE_WIDTH, wireBetween } from '../layout/geometry.js';
import { NOTE, type TreeLayout } from '../layout/index.js';
import { arrowPaths } from '../machine/arrows.js';
import { MARKS, stateModel, type Diagram } from '../machine/diagram.js';
import { cardModel, type CardModel } from '../view/card-model.js';

const TEXT = { left: 38, width: NODE_WIDTH - 42 };
const CHARACTER_WIDTH = 5.7;

function Rect({ x, y, width, height, ...rest }: Box & SVGProps<SVGRectElement>): ReactElement {
  return <rect {...{ x, y, width, height }} rx={8} {...rest} />;
}

function Pill({
  box,
  children,
  fill = 'var(--panel)',
}: {
  box: Box;
  fill?: string;
  children: ReactNode;
}): ReactElement {
  const { x, y } = centreOf(box);
  return (
    <>
      <Rect {...box} rx={box.height / 2} fill={fill} stroke="var(--line)" />
      <text x={x} y={y + 3.5} fontSize={10.5} textAnchor="middle">
        {children}
      </text>
    </>
  );
}

/** A picture has no tooltip, so a long summary takes two lines of smaller type. */
function CardText({ title, summary, isDimmed }: CardModel): ReactElement {
  const room = Math.floor(TEXT.width / CHARACTER_WIDTH);
  const isLong = summary.length > room;
  const [first = '', ...rest] = isLong ? wrapText(summary, room + 4) : [summary];
  const lines = rest.length > 0 ? [first, shortened(rest.join(' '), room + 4)] : [first];
  const top = lines.length > 1 ? 15 : 19;
  return (
    <>
      <text
        x={TEXT.left}
        y={top}
        fontSize={title.length > room - 3 ? 9.5 : 12}
        fontWeight={600}
        textDecoration={isDimmed ? 'line-through' : undefined}
      >
        {shortened(title, room + 1)}
      </text>
      {lines.map((line, index) => (
        <text
          key={index}
          x={TEXT.left}
          y={top + (isLong ? 12 : 14) + index * 10}
          fontSize={isLong ? 9 : 11}
          fill="var(--soft)"
        >
          {line}
        </text>
      ))}
    </>
  );
}

function Card({ corner, card }: { corner: Point; card: CardModel }): ReactElement {
  const { icon: Icon, color } = NODE_LOOKS[card.type];
  const tint = card.option?.color ?? color;
  return (
    <g transform={`translate(${corner.x} ${corner.y})`} opacity={card.isDimmed ? 0.5 : undefined}>
      <rect
        width={NODE_WIDTH}
        height={NODE_HEIGHT}
        rx={8}
        fill="var(--card)"
        stroke="var(--wire)"
        strokeDasharray={card.isLoose ? '4 3' : undefined}
      />
      <rect x={8} y={10} width={24} height={24} rx={6} fill={tint} fillOpacity={0.16} />
      <Icon x={13} y={15} size={14} color={tint} />
      <CardText {...card} />
      {typeof card.order === 'string' && (
        <Pill
          box={{ x: -7, y: -10, width: 12 + card.order.length * 5.2, height: 16 }}
          fill="var(--accent)"
        >
          <tspan fill="var(--on-color)" fontWeight={600}>
            {card.order}
          </tspan>
        </Pill>
      )}
      {typeof card.order === 'number' && (
        <Pill box={{ x: -7, y: -8, width: 17, height: 16 }} fill="var(--line)">
          {card.order}
        </Pill>
      )}
      {card.hiddenCount > 0 && (
        <Pill box={{ x: 100, y: NODE_HEIGHT - 7, width: 34, height: 15 }}>+{card.hiddenCount}</Pill>
      )}
    </g>
  );
}

export function TreeDrawing({
  layout,
  derived,
  folded,
}: {
  layout: TreeLayout;
  derived: Derived;
  folded: ReadonlySet<string>;
}): ReactElement {
  const cards = [...layout.cards].map(([id, corner]) => ({
    id,
    corner,
    place: derived.nodes.get(id)!,
  }));
  return (
    <>
      {layout.frames.map(({ id: _, text, ...box }, index) => (
        <g key={index}>
          <Rect {...box} fill="var(--accent)" fillOpacity={0.07} stroke="var(--line)" />
          <text x={box.x + 9} y={box.y + 14} fontSize={11} fontWeight={600} fill="var(--accent)">
            {shortened(text, Math.floor((box.width - 18) / 6.2))}
          </text>
        </g>
      ))}
      {cards.map(
        ({ id, corner, place: { parent } }) =>
          parent && (
            <path
              key={id}
              d={cubicPath(wireBetween(layout.cards.get(parent.id)!, corner, layout.direction))}
              fill="none"
              stroke="var(--wire)"
              strokeWidth={1.5}
            />
          ),
      )}
      {cards.map(({ id, corner, place }) => (
        <Card key={id} corner={corner} card={cardModel(place, derived, folded.has(id))} />
      ))}
      {layout.notes.map(({ id, text, ...box }) => (
        <g key={id}>
          <Rect {...box} rx={4} fill="var(--note)" stroke="var(--line)" />
          {wrapText(text, NOTE.lineLength).map((line, index) => (
            <text
              key={index}
              x={box.x + NOTE.padding}
              y={box.y + NOTE.padding + 12 + index * NOTE.lineHeight}
              fontSize={12}
            >
              {line}
            </text>
          ))}
        </g>
      ))}
    </>
  );
}

export function DiagramDrawing({
  diagram: { states, marks, arrows },
  derived,
}: {
  diagram: Diagram;
  derived: Derived;
}): ReactElement {
  return (
    <>
      {arrows.map(({ points }, index) => {
        const { line, head } = arrowPaths(points);
        return (
          <g key={index} fill="var(--muted)">
            <path d={line} fill="none" stroke="var(--muted)" strokeWidth={1.5} />
            <path d={head} />
          </g>
        );
      })}
      {arrows.map(
        ({ transition }, index) =>
          transition && (
            <Pill
              key={index}
              box={transition.box}
            >{`${transition.index + 1}. ${transition.text}`}</Pill>
          ),
      )}
      {[...marks].map(([mark, box]) => (
        <Pill key={mark} box={box}>
          {MARKS[mark]}
        </Pill>
      ))}
      {[...states].map(([id, corner]) => (
        <Card key={id} corner={corner} card={stateModel(derived.nodes.get(id)!, derived)} />
      ))}
    </>
  );
}

export function Picture({ box, children }: { box: Box; children: ReactNode }): ReactElement {
  const { x, y, width, height } = box;
  return (
    <svg width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} fill="var(--text)">
      <Rect {...box} rx={0} fill="var(--panel)" />
      {children}
    </svg>
  );
}
