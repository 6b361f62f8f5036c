/** The exact rule of each node and the formula of each curve, for the generated references. */
import type { CurveType, NodeType } from '../../runtime/brain/format/definition.js';

export const NODE_RULES: Record<NodeType, string> = {
  selector: `Stops at the first child that does not fail; empty, it fails. \`restart\` begins at the
    first child every tick, and \`memory\` at the running one. With \`haltFirst\`, the running child
    is halted before an action in an earlier child starts, so its clean-up cannot undo that start.
    An earlier action that fails at once then restarts it every tick: put a condition before such
    an action.`,
  sequence: `Stops at the first child that does not succeed, and answers as it did; empty, it
    succeeds. While a child runs, \`recheck\` ticks the earlier conditions again, \`memory\` nothing
    and \`restart\` everything. Conditions are \`condition\` nodes, and inverts, sequences and
    selectors of only those.`,
  utility: `[Decides](format.md#scoring) every tick, halts the old child if the option or its record changed, and ticks the
    child whose \`case\` was chosen. Fails with no choice.`,
  parallel: `Ticks every unfinished child. Succeeds at \`succeedOn\` successes; else fails at
    \`failOn\` failures or once success is out of reach. Halts the rest as it finishes.`,
  random: 'Picks a child by `weight` as it starts, and answers as that one does.',
  stateMachine: `Each tick, the first included, takes the first [transition](#transition) whose
    \`when\`, \`after\` and \`on\` all hold; one to the current state just ends the search. Then
    ticks the state and answers running. A finished state runs again, its time still counting. With
    \`memory\`, a halt keeps the state but not its time. After a \`result\` it starts from the first
    state.`,
  custom: `The game's node of that \`name\` [ticks and halts the children](runtime.md#custom-nodes),
    each at most once a tick, and gives the answer. Children that still run are halted as it
    finishes. It never counts as a condition, and its own start does not trigger a selector's
    \`haltFirst\`.`,
  condition: 'Tests `when`, or asks the game through `call`. It never answers running.',
  action: "Answers as the game's [callback](runtime.md#callbacks) does.",
  wait: 'Answers running until the time is up. A range is drawn from once, as it starts.',
  set: 'Writes its keys in order, and succeeds.',
  subtree: `Answers as the other tree does, with separate state for each use. A parameter bound to
    \`{ "expr": "key" }\` is that key; bound to another formula it is read-only; otherwise it is a
    private key, which goes back to a bound literal after each run. Recursion is an error.`,
  guard: 'Tests before its child every tick; when false, halts it and fails.',
  invert: 'Answers running while its child runs, and then the opposite of its answer.',
  succeed: 'Answers running while its child runs, and then success.',
  fail: 'Answers running while its child runs, and then failure.',
  repeat: 'Runs at most one round a tick, and finishes on the tick that ends the last.',
  retry: 'Makes at most one attempt a tick, and finishes on the tick that ends the last.',
  timeout: 'Once the time is up, halts its child without ticking it, and fails.',
  cooldown: `Fails without ticking its child until the time is up. A child that already runs may
    finish, whoever starts a shared \`timer\`.`,
};

/** Each is u(x). */
export const CURVE_FORMULAS: Record<CurveType, string> = {
  linear: 'x',
  easeIn: 'x^`exponent`',
  easeOut: '1 − (1 − x)^`exponent`',
  smoothstep: '3t² − 2t³, where t goes from 0 at `start` to 1 at `end`',
  logistic: '1 / (1 + e^(−`steepness`·(x − `midpoint`)))',
  logit: '`midpoint` + ln(x / (1 − x)) / `steepness`, clamped to 0…1; 0 and 1 at the ends',
  bell: 'e^(−((x − `center`) / `width`)² / 2)',
  sine: '0.5 + 0.5·sin(2π(`frequency`·x + `phase`))',
  step: '1 from `threshold` on, else 0',
  bezier: 'the cubic from (0, 0) to (1, 1) with the control points (`x1`, `y1`) and (`x2`, `y2`)',
  points: `the line through \`keys\`, each span of which is straight, level, or a cubic Hermite on
    the slopes \`out\` and \`in\``,
};
