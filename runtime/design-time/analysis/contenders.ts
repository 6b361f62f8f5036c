import type { Program } from '../../brain/compile/program.js';
import { plainScore, type Option } from '../../brain/scoring/option.js';
import { TIE } from '../../brain/scoring/ranking.js';
import { boundScore } from './bounds.js';
import { exactly, type Interval } from './interval.js';
import { keysNamed, namesInOption } from './named-keys.js';
import { programOf, STUDIED, type StudiedDecision } from './study.js';
import { agentIn, inputsOf, Sweep } from './sweep.js';

/** A yes-or-no key, and the value that it is given. */
export type FlippedKey = readonly [key: string, value: boolean];

/**
 * Which of a decision's options could win along a key. Most read neither that key nor a flipped one,
 * so they are scored once, and only a few need the search for crossovers.
 */
export class Contenders {
  /** The keys that the scores depend on, in the blackboard's order. */
  readonly inputs: string[];
  private readonly program: Program;
  private readonly options: Option[];
  private readonly minScore: number;
  private readonly names: Set<string>[];
  private readonly readers = new Map<string, number[]>();
  /** With every key at its starting value. */
  private readonly scores: Interval[];
  private readonly flippedScores = new Map<FlippedKey, number[]>();

  /** The subject's options must have different ids, as `studiedDecision` leaves them. */
  constructor(private readonly subject: StudiedDecision) {
    this.program = programOf(subject);
    const decision = this.program.decision(STUDIED);
    ({ options: this.options, minScore: this.minScore } = decision);
    this.inputs = inputsOf(this.program, decision);
    this.names = (subject.decision.options ?? []).map((option) => new Set(namesInOption(option)));
    this.names.forEach((names, option) => {
      for (const name of names) {
        if (!this.readers.has(name)) this.readers.set(name, []);
        this.readers.get(name)!.push(option);
      }
    });
    const state = agentIn(this.program, {});
    this.scores = this.options.map((option) => exactly(plainScore(option, state)));
  }

  /** A test of whether a flip could change who wins along a key. It may say yes needlessly. */
  flipTest(input: string): (flip: FlippedKey) => boolean {
    const bounds = this.boundsAlong(input);
    const couldWin = this.barOf(bounds);
    return (flip) =>
      this.readersOf(flip[0]).some(
        (option, place) =>
          this.names[option]!.has(input) ||
          couldWin(option, bounds[option]![1]) ||
          couldWin(option, this.scoresWith(flip)[place]!),
      );
  }

  /** The subject with only the options that could win, and the keys that those need. */
  along(input: string, flip?: FlippedKey): StudiedDecision {
    const { blackboard, decision } = this.subject;
    const bounds = this.boundsAlong(input, flip);
    const couldWin = this.barOf(bounds);
    const kept = [...bounds.keys()].filter((option) => couldWin(option, bounds[option]![1]));
    const names = [
      input,
      flip?.[0] ?? input,
      ...kept.flatMap((option) => [...this.names[option]!]),
    ];
    return {
      blackboard: keysNamed(blackboard, names),
      decision: { ...decision, options: kept.map((option) => decision.options![option]!) },
    };
  }

  private readersOf(key: string | undefined): number[] {
    return (key !== undefined && this.readers.get(key)) || [];
  }

  /** The scores of a flipped key's readers. */
  private scoresWith(flip: FlippedKey): number[] {
    if (!this.flippedScores.has(flip)) {
      const state = agentIn(this.program, Object.fromEntries([flip]));
      const scores = this.readersOf(flip[0]).map((each) => plainScore(this.options[each]!, state));
      this.flippedScores.set(flip, scores);
    }
    return this.flippedScores.get(flip)!;
  }

  private boundsAlong(input: string, flip?: FlippedKey): Interval[] {
    const sweep = new Sweep(this.program, STUDIED, input, flip && Object.fromEntries([flip]));
    const whole: Interval = [sweep.inputAt(sweep.range[0]), sweep.inputAt(sweep.range[1])];
    const cell = { state: sweep.state, varies: sweep.varies, intervalOf: () => whole };
    const bounds = this.scores.slice();
    for (const option of [...this.readersOf(input), ...this.readersOf(flip?.[0])])
      bounds[option] = boundScore(this.options[option]!, cell);
    return bounds;
  }

  /** Whether a score can reach the highest lower bound of any option. */
  private barOf(bounds: Interval[]): (option: number, score: number) => boolean {
    let [barRank, barScore] = [-Infinity, -Infinity];
    bounds.forEach(([low], option) => {
      const { rank } = this.options[option]!;
      if (low > this.minScore && (rank > barRank || (rank === barRank && low > barScore)))
        [barRank, barScore] = [rank, low];
    });
    return (option, score) => {
      const { rank } = this.options[option]!;
      if (score <= this.minScore || rank < barRank) return false;
      return rank > barRank || !(score < barScore - 2 * TIE);
    };
  }
}
