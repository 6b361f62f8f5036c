import { distance, type Vector2 } from '../../../runtime/senses/vector.js';

interface Placed {
  position: Vector2;
}

/** A box round some items. A leaf has one item, and any other branch two halves. */
interface Branch<Item> {
  low: Vector2;
  high: Vector2;
  /** How many of its items have not been removed. */
  count: number;
  item?: Item;
  halves: Branch<Item>[];
  parent?: Branch<Item>;
}

function gapTo({ low, high }: Branch<unknown>, [x, y]: Vector2): number {
  return distance(
    [x, y],
    [Math.max(low[0], Math.min(x, high[0])), Math.max(low[1], Math.min(y, high[1]))],
  );
}

/** A k-d tree whose items can be taken out. A grid would search ever wider as they go. */
export class Nearest<Item extends Placed> {
  private readonly leaves = new Map<Item, Branch<Item>>();
  private readonly root: Branch<Item>;

  constructor(items: Item[]) {
    this.root = this.branchOf(items);
  }

  /** The item that is nearest to any of the points. */
  to(points: readonly Vector2[]): { item?: Item; gap: number } {
    let best: { item?: Item; gap: number } = { gap: Infinity };
    function search(branch: Branch<Item>, point: Vector2): void {
      const gap = gapTo(branch, point);
      if (branch.count === 0 || gap >= best.gap) return;
      if (branch.item) best = { item: branch.item, gap };
      for (const half of branch.halves.toSorted((a, b) => gapTo(a, point) - gapTo(b, point)))
        search(half, point);
    }
    for (const point of points) search(this.root, point);
    return best;
  }

  remove(item: Item): void {
    for (let branch = this.leaves.get(item); branch; branch = branch.parent) branch.count--;
  }

  private branchOf(items: Item[], parent?: Branch<Item>): Branch<Item> {
    const corner = (pick: (a: number, b: number) => number): Vector2 =>
      items.reduce(
        ([x, y], { position }): Vector2 => [pick(x, position[0]), pick(y, position[1])],
        items[0]?.position ?? [0, 0],
      );
    const [low, high] = [corner(Math.min), corner(Math.max)];
    const branch: Branch<Item> = { low, high, count: items.length, halves: [], parent };
    if (items.length === 1) this.leaves.set((branch.item = items[0]!), branch);
    if (items.length <= 1) return branch;
    const axis = high[0] - low[0] >= high[1] - low[1] ? 0 : 1;
    const sorted = items.toSorted((a, b) => a.position[axis] - b.position[axis]);
    const middle = items.length >> 1;
    branch.halves = [sorted.slice(0, middle), sorted.slice(middle)].map((half) =>
      this.branchOf(half, branch),
    );
    return branch;
  }
}
