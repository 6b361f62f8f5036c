import { plainScore, type Option } from '../../brain/scoring/option.js';
import { highest, keepTopRank, NONE, OUT, TIE } from '../../brain/scoring/ranking.js';
import { boundScore } from './bounds.js';
import { boundExpression, type InputBox } from './formula-bounds.js';
import type { Interval } from './interval.js';
import type { Sweep } from './sweep.js';

/** Up to this many options are quickest compared each with each. */
const FEW = 8;

interface Prospect {
  index: number;
  rank: number;
  weight: number;
  bonus: number;
  /** The bounds of its score with inertia. */
  low: number;
  high: number;
  alwaysCounts: boolean;
  isAlwaysOpen: boolean;
}

/**
 * Equal for two options whose scores differ only by weight wherever both gates are open. Interval
 * bounds separate such lines slowly, and copied options are common.
 */
function lineOf(option: Option, sweep: Sweep): string {
  if (option.candidates) return option.id;
  const { combine, compensate } = option;
  const parts = option.considerations
    .map((each) => (sweep.varies(each.input) ? each.formula : String(each.value(sweep.state))))
    .filter((part) => part !== '1' || combine !== 'product' || compensate);
  return JSON.stringify([combine, compensate, parts.sort()]);
}

/** Who wins a sweep's decision, at a point or over a stretch, with one option holding the inertia. */
export class Contest {
  readonly everyone: number[];
  private readonly bonuses: number[];
  private readonly lines: string[];
  private asked = { contenders: [] as number[], among: [] as Option[], standings: [] as number[] };

  constructor(
    private readonly sweep: Sweep,
    holder: number,
  ) {
    const { options, inertia } = sweep.decision;
    this.everyone = options.map((_, index) => index);
    this.bonuses = options.map((_, index) => (index === holder ? inertia : 0));
    this.lines = options.map((option) => lineOf(option, sweep));
  }

  winnerAt(position: number, contenders = this.everyone): number {
    const { options, minScore } = this.sweep.decision;
    this.sweep.moveTo(position);
    // The search asks about the same few contenders many times over.
    if (contenders !== this.asked.contenders) {
      const among = contenders.map((index) => options[index]!);
      this.asked = { contenders, among, standings: among.map(() => OUT) };
    }
    const { among, standings } = this.asked;
    for (let place = 0; place < among.length; place++) {
      const score = plainScore(among[place]!, this.sweep.state);
      standings[place] = score > minScore ? score + this.bonuses[contenders[place]!]! : OUT;
    }
    keepTopRank(standings, among);
    const best = highest(standings);
    return best === NONE ? NONE : contenders[best]!;
  }

  /** Drops the contenders that cannot win anywhere in a stretch, and says if one result is left. */
  narrow(
    from: number,
    to: number,
    contenders: number[],
  ): { contenders: number[]; isSettled: boolean } {
    const input: Interval = [this.sweep.inputAt(from), this.sweep.inputAt(to)];
    const cell: InputBox = {
      state: this.sweep.state,
      varies: this.sweep.varies,
      intervalOf: () => input,
    };
    const prospects = contenders.flatMap((index) => this.prospect(index, cell) ?? []);
    const left = this.unbeaten(prospects);
    return {
      contenders: left.map(({ index }) => index),
      isSettled: left.length <= 1 && left.every(({ alwaysCounts }) => alwaysCounts),
    };
  }

  /**
   * An option that the highest lower bound does not rule out can be beaten only by the options with
   * the highest bounds, or by a copy of its own line.
   */
  private unbeaten(prospects: Prospect[]): Prospect[] {
    if (prospects.length <= FEW)
      return prospects.filter((each) => !prospects.some((rival) => this.beats(rival, each)));
    const sure = prospects
      .filter(({ alwaysCounts }) => alwaysCounts)
      .sort((a, b) => b.rank - a.rank || b.low - a.low);
    const surest = sure.filter(
      ({ rank, low }) => rank === sure[0]!.rank && low >= sure[0]!.low - 2 * TIE,
    );
    const copies = new Map(prospects.map(({ index }) => [this.lines[index], [] as Prospect[]]));
    for (const each of prospects) copies.get(this.lines[each.index])!.push(each);
    return prospects.filter((each) => {
      const beatsIt = (rival: Prospect): boolean => this.beats(rival, each);
      return !surest.some(beatsIt) && !copies.get(this.lines[each.index])!.some(beatsIt);
    });
  }

  private prospect(index: number, cell: InputBox): Prospect | undefined {
    const { options, minScore } = this.sweep.decision;
    const option = options[index]!;
    const [low, high] = boundScore(option, cell);
    if (high <= minScore) return undefined;
    const bonus = this.bonuses[index]!;
    return {
      index,
      rank: option.rank,
      weight: option.weight,
      bonus,
      low: low + bonus,
      high: high + bonus,
      alwaysCounts: low > minScore,
      isAlwaysOpen: boundExpression(option.when, cell)[0] === 1,
    };
  }

  private beats(rival: Prospect, other: Prospect): boolean {
    if (rival.rank !== other.rank) return rival.alwaysCounts && rival.rank > other.rank;
    const isEarlier = rival.index < other.index;
    const isEnough = (lead: number): boolean => (isEarlier ? lead >= -TIE : lead > TIE);
    if (rival.alwaysCounts && isEnough(rival.low - other.high)) return true;

    const isCopy = rival.isAlwaysOpen && this.lines[rival.index] === this.lines[other.index];
    if (!isCopy || rival.weight < other.weight) return false;
    const leadByWeight = (rival.low - rival.bonus) * (1 - other.weight / rival.weight) || 0;
    return isEnough(leadByWeight + rival.bonus - other.bonus);
  }
}
