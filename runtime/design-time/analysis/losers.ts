/** Whether an option wins anywhere in a space of inputs, and what weight it would need to. */
import { clamp, lerp } from '../../brain/curves/math.js';
import { plainScore } from '../../brain/scoring/option.js';
import { TIE } from '../../brain/scoring/ranking.js';
import { nextRandom } from '../../brain/state/random.js';
import { boundScore } from './bounds.js';
import { InputSpace } from './input-space.js';
import type { Interval } from './interval.js';
import { withParameter } from './parameters.js';
import { justAbove } from './rounding.js';
import type { Study } from './study.js';
import type { Situation } from './sweep.js';

const RANDOM_POINTS = 2000;
const CLIMBING_ROUNDS = 40;
/** Each round climbs along every input, so very many inputs get fewer rounds. */
const MOST_CLIMBS = 1000;
const MOST_BOXES = 4000;
const SHARE_SAMPLES = 200;

export interface WinSearch {
  /** A situation in which it is chosen. */
  winsAt?: Situation;
  /** Bounds rule out every point. Without this, a search found none. */
  isProved: boolean;
  /** The least weight found, to two digits, that lets it win. Missing if no weight would. */
  weightToWin?: number;
}

class Search {
  private readonly space: InputSpace;
  private readonly index: number;
  private readonly weight: number;
  /** A weighted draw takes in those near the best. */
  private readonly leeway: number;
  private best: { point: number[]; needed: number };

  constructor(study: Study, option: string, only?: string[]) {
    const { options = [], pick, within = 0.1 } = study.decision;
    this.index = options.findIndex(({ id }) => id === option);
    this.weight = options[this.index]!.weight ?? 1;
    this.leeway = pick === 'weighted' ? 1 - within : 1;
    this.space = new InputSpace(
      withParameter(study, { option, name: 'weight', value: 0 }, 1),
      only,
    );
    this.best = { point: this.space.dimensions.map(({ range }) => range[0]), needed: Infinity };
  }

  run(): WinSearch {
    this.scatter();
    if (!this.hasWon) this.climb();
    const isRuledOut = !this.hasWon && this.ruleOut();
    if (this.hasWon) return { winsAt: this.space.situationAt(this.best.point), isProved: true };
    const { needed } = this.best;
    const weightToWin = needed === Infinity ? undefined : needed > 0 ? justAbove(needed, 2) : 1;
    return { isProved: isRuledOut && this.space.isComplete, weightToWin };
  }

  /** The least weight that wins this share of the first input's range. */
  weightForShare(share: number): number | undefined {
    const { range } = this.space.dimensions[0]!;
    const needed = Array.from({ length: SHARE_SAMPLES + 1 }, (_, index) =>
      this.neededAt([lerp(...range, index / SHARE_SAMPLES)]),
    ).sort((a, b) => a - b)[Math.ceil(share * SHARE_SAMPLES)]!;
    return needed > 0 && needed < Infinity ? justAbove(needed, 2) : undefined;
  }

  private get hasWon(): boolean {
    return this.weight > this.best.needed;
  }

  /** The weight above which it wins against these scores, where its own is for a weight of 1. */
  private neededAgainst(scores: number[]): number {
    const { options, minScore } = this.space.decision;
    const { rank } = options[this.index]!;
    let bar = minScore;
    scores.forEach((score, index) => {
      if (index === this.index || score <= minScore || options[index]!.rank < rank) return;
      // A tie goes to the earlier option.
      const level = score * this.leeway + (index < this.index ? TIE : -TIE);
      bar = options[index]!.rank > rank ? Infinity : Math.max(bar, level);
    });
    return bar < 0 ? -1 : scores[this.index]! > 0 ? bar / scores[this.index]! : Infinity;
  }

  private neededAt(point: number[]): number {
    const { space } = this;
    space.moveTo(point);
    return this.neededAgainst(
      space.decision.options.map((option) => plainScore(option, space.state)),
    );
  }

  private visit(point: number[]): void {
    const needed = this.neededAt(point);
    if (needed < this.best.needed) this.best = { point, needed };
  }

  /** Curves are often highest or lowest at their ends, so a third of the draws fall there. */
  private scatter(): void {
    const { dimensions, state } = this.space;
    for (let count = 0; count < RANDOM_POINTS && !this.hasWon; count++)
      this.visit(
        dimensions.map(({ range }) => lerp(...range, clamp(nextRandom(state) * 1.5 - 0.25, 0, 1))),
      );
  }

  private climb(): void {
    const rounds = Math.min(CLIMBING_ROUNDS, MOST_CLIMBS / this.space.dimensions.length);
    for (let round = 0; round < rounds; round++) {
      this.space.dimensions.forEach(({ range: [low, high] }, axis) => {
        for (const sign of [-1, 1]) {
          const stride = sign * (high - low) * 0.7 ** round;
          this.visit(
            this.best.point.map((at, index) =>
              index === axis ? clamp(at + stride, low, high) : at,
            ),
          );
        }
      });
    }
  }

  private isHopeless(box: Interval[]): boolean {
    const cell = this.space.cellOf(box);
    const scores = this.space.decision.options.map(
      (option, index) => boundScore(option, cell)[index === this.index ? 1 : 0],
    );
    return this.weight <= this.neededAgainst(scores);
  }

  /** Halves boxes until bounds rule each out. Gives up at a win, or when there are too many. */
  private ruleOut(): boolean {
    const { dimensions, extent } = this.space;
    const ends = dimensions.map(({ range }) => range[1]);
    const boxes = [extent];
    for (const box of boxes) {
      const text = dimensions.findIndex(
        ({ texts }, axis) => texts && box[axis]![0] < box[axis]![1],
      );
      if (text < 0 && this.isHopeless(box)) continue;
      this.visit(box.map((side, axis) => Math.min(lerp(...side, 0.5), ends[axis]!)));
      // What lies beyond an axis is cut off once, and then kept in one piece.
      const shares = box.map(([low, high], axis) =>
        low < ends[axis]! ? (high - low) / (ends[axis]! - dimensions[axis]!.range[0]) : 0,
      );
      const axis = text < 0 ? shares.indexOf(Math.max(...shares)) : text;
      if (this.hasWon || boxes.length > MOST_BOXES || !shares[axis]) return false;
      const [low, high] = box[axis]!;
      const middle = high > ends[axis]! ? ends[axis]! : (low + high) / 2;
      const halves: Interval[] = dimensions[axis]!.isWhole
        ? [
            [low, Math.floor(middle)],
            [Math.floor(middle) + 1, high],
          ]
        : [
            [low, middle],
            [middle, high],
          ];
      boxes.push(...halves.map((half) => box.map((side, index) => (index === axis ? half : side))));
    }
    return true;
  }
}

/** Over every input's range, or with `only`, over those keys' while the rest are as in the study. */
export function chancesToWin(study: Study, option: string, only?: string[]): WinSearch {
  return new Search(study, option, only).run();
}

export function weightForShare(study: Study, option: string, share: number): number | undefined {
  return new Search(study, option, [study.input]).weightForShare(share);
}
