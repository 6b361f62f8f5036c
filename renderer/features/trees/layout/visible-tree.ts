import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { CommentFrame } from '../../../../schemas/format/editor.js';

export const FRAME_PADDING = 8;
export const FRAME_TITLE_HEIGHT = 18;

/** Neighbouring siblings that share a frame, or one node that has none. */
export interface SiblingGroup {
  nodes: NodeDefinition[];
  frame: CommentFrame | undefined;
}

/** A tree's shape as the canvas shows it: folded and framed. */
export class VisibleTree {
  private readonly frameOf: Map<string, CommentFrame>;

  constructor(
    private readonly frames: CommentFrame[] | undefined,
    private readonly folded: ReadonlySet<string>,
  ) {
    this.frameOf = new Map(frames?.flatMap((frame) => frame.nodes.map((id) => [id, frame])));
  }

  isLike({ frames, folded }: VisibleTree): boolean {
    return frames === this.frames && folded === this.folded;
  }

  childrenOf({ id, children = [] }: NodeDefinition): NodeDefinition[] {
    return this.folded.has(id!) ? [] : children;
  }

  runsOf(siblings: NodeDefinition[]): SiblingGroup[] {
    const runs: SiblingGroup[] = [];
    for (const node of siblings) {
      const [frame, last] = [this.frameOf.get(node.id!), runs.at(-1)];
      if (frame && last?.frame === frame) last.nodes.push(node);
      else runs.push({ nodes: [node], frame });
    }
    return runs;
  }
}
