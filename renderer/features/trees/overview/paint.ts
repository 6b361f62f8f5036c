/** Paints a large tree's wires, and a plain block for each node that has no card. */
import type { Viewport } from '@xyflow/react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { nodeSummary, nodeTitle } from '../../../core/wording/nodes.js';
import { resolveColors } from '../../../ui/colors.js';
import { overlaps, type Box } from '../../../ui/geometry.js';
import type { Size } from '../../../ui/use-size.js';
import { shortened } from '../../../ui/wrap-text.js';
import { boxInView, NODE_HEIGHT, NODE_WIDTH, shifted, wireBetween } from '../layout/geometry.js';
import type { TreeLayout } from '../layout/index.js';
import type { DraggedNodes } from '../view/drag-state.js';
import { thinned, type Block } from './blocks.js';

/** In pixels, so that what matters shows however far out the view is. */
const LEAST_SIZE = { block: 1, problem: 3, running: 5, selected: 7 };
const LEAST_TITLE_ZOOM = 0.26;
/** Of the font's size, for cutting a title without measuring it. */
const LETTER_WIDTH = 0.58;

export interface OverviewScene {
  layout: TreeLayout;
  blocks: Block[];
  /** These are left to the page. */
  cards: ReadonlySet<string>;
  running: ReadonlySet<string>;
  /** Selected, or about to be dropped on. */
  marked: ReadonlySet<string>;
  markedWire: string | undefined;
  carried: DraggedNodes | undefined;
  /** From 0 to 1, while the tree is tinted by how much each node ran. */
  shareOf: ((id: string) => number) | undefined;
}

/** A test says more than the word "Condition". */
function titleOf(node: NodeDefinition): string {
  return 'when' in node && node.when && !node.label ? nodeSummary(node) : nodeTitle(node);
}

function grownTo(box: Box, least: number): Box {
  const [width, height] = [Math.max(box.width, least), Math.max(box.height, least)];
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

export class OverviewPainter {
  /** What shows, on the tree's canvas. */
  private readonly seen: Box;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport & Size,
    private readonly scene: OverviewScene,
  ) {
    this.seen = boxInView(view);
  }

  paint(): void {
    const { blocks, cards, running, marked, markedWire } = this.scene;
    const { zoom } = this.view;
    const isRunning = ({ place }: Block): boolean => running.has(place.id);
    // From further out, a wire would be shorter than the blocks are tall.
    if (zoom * NODE_HEIGHT >= 2) this.wires(blocks, 'var(--wire)', clamp(1.5 * zoom, 0.6, 1));
    this.wires(blocks.filter(isRunning), 'var(--running)', Math.max(2.5 * zoom, 1.5));
    this.wires(
      blocks.filter(({ place }) => place.id === markedWire),
      'var(--accent)',
      4,
    );

    const shown = blocks.filter((block) => this.isSeen(block));
    const plain = shown.filter(({ place }) => !cards.has(place.id));
    this.grounds(thinned(plain, { width: 1 / zoom, height: 1 / zoom }));
    if (zoom >= LEAST_TITLE_ZOOM && plain.length > 0) this.titles(plain);
    // A card that is only a speck needs its marks painted too.
    const markable = zoom >= LEAST_TITLE_ZOOM ? plain : shown;
    for (const block of markable) if (block.problem) this.problemMark(block);
    this.outlines(markable.filter(isRunning), 'var(--running)', LEAST_SIZE.running);
    this.outlines(
      markable.filter(({ place }) => marked.has(place.id)),
      'var(--accent)',
      LEAST_SIZE.selected,
    );
  }

  private cornerOf(id: string, home: Point): Point {
    const { carried } = this.scene;
    return carried?.ids.has(id) ? shifted(home, carried.by) : home;
  }

  private isSeen(block: Block): boolean {
    const { x, y } = this.cornerOf(block.place.id, block);
    return overlaps(this.seen, { x, y, width: NODE_WIDTH, height: NODE_HEIGHT });
  }

  private onScreen({ x, y }: Point): Point {
    const { view } = this;
    return { x: view.x + x * view.zoom, y: view.y + y * view.zoom };
  }

  private boxOf(block: Block): Box {
    const { x, y } = this.onScreen(this.cornerOf(block.place.id, block));
    return { x, y, width: NODE_WIDTH * this.view.zoom, height: NODE_HEIGHT * this.view.zoom };
  }

  private wires(children: Block[], color: string, width: number): void {
    const { context, scene } = this;
    context.strokeStyle = resolveColors(color);
    context.lineWidth = width;
    for (const child of children) {
      const { id, parent } = child.place;
      if (!parent) continue;
      const from = this.cornerOf(parent.id, scene.layout.cards.get(parent.id)!);
      const to = this.cornerOf(id, child);
      const span = {
        x: Math.min(from.x, to.x),
        y: Math.min(from.y, to.y),
        width: Math.abs(to.x - from.x) + NODE_WIDTH,
        height: Math.abs(to.y - from.y) + NODE_HEIGHT,
      };
      if (!overlaps(this.seen, span)) continue;
      const [a, b, c, d] = wireBetween(from, to, scene.layout.direction).map((point) =>
        this.onScreen(point),
      );
      context.beginPath();
      context.moveTo(a!.x, a!.y);
      context.bezierCurveTo(b!.x, b!.y, c!.x, c!.y, d!.x, d!.y);
      context.stroke();
    }
  }

  private grounds(blocks: Block[]): void {
    const { context } = this;
    const { shareOf } = this.scene;
    const hasTitles = this.view.zoom >= LEAST_TITLE_ZOOM;
    let color: string | undefined;
    for (const block of blocks) {
      const { x, y, width, height } = grownTo(this.boxOf(block), LEAST_SIZE.block);
      const own = shareOf ? 'var(--accent)' : block.color;
      if (own !== color) context.fillStyle = resolveColors((color = own));
      const strength = shareOf ? 0.1 + 0.9 * shareOf(block.place.id) : block.isDimmed ? 0.3 : 1;
      context.globalAlpha = strength * (hasTitles ? 0.28 : 0.7);
      context.fillRect(x, y, width, height);
    }
    context.globalAlpha = 1;
  }

  private titles(blocks: Block[]): void {
    const { context } = this;
    const size = Math.round(clamp(28 * this.view.zoom, 8, 12));
    const most = Math.floor((NODE_WIDTH * this.view.zoom - 2) / (size * LETTER_WIDTH));
    context.font = `500 ${size}px "Inter Variable", sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = resolveColors('var(--text)');
    for (const block of blocks) {
      const [title, { x, y, width, height }] = [titleOf(block.place.node), this.boxOf(block)];
      context.fillText(shortened(title, most), x + width / 2, y + height / 2, width - 2);
    }
  }

  private problemMark(block: Block): void {
    const { x, y, width, height } = this.boxOf(block);
    const side = Math.max(height / 3, LEAST_SIZE.problem);
    this.context.fillStyle = resolveColors(
      block.problem === 'error' ? 'var(--failure)' : 'var(--running)',
    );
    this.context.fillRect(x + width - side / 2, y + height - side / 2, side, side);
  }

  private outlines(blocks: Block[], color: string, least: number): void {
    const { context } = this;
    context.strokeStyle = resolveColors(color);
    context.lineWidth = 1.5;
    for (const block of blocks) {
      const { x, y, width, height } = grownTo(this.boxOf(block), least);
      context.strokeRect(x, y, width, height);
    }
  }
}
