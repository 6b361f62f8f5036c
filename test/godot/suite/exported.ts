/** Puts a case's brains into the form that an export gives, which is all that Godot loads. */
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { loadBrain } from '../../../runtime/brain/index.js';
import { exportBrain } from '../../../schemas/export/resolve.js';

const HEADER = { format: 'switchpoint-brain', version: 2 };
const idle = () => 'running';
const GAME = {
  actions: { a: idle, b: idle, c: idle, d: idle },
  conditions: { ask: () => true },
  nodes: { Steer: idle },
};

function isSound(file, variant) {
  try {
    return Boolean(loadBrain(file, { ...GAME, variant }));
  } catch {
    return false;
  }
}

/** A damaged brain cannot be exported, so it only gets its ids. */
function exportedText(brain, variant) {
  const file = structuredClone({ ...HEADER, ...brain });
  const canExport = isSound(file, variant);
  fillIds(file);
  if (!canExport) return JSON.stringify(file);
  // A project declares the actions that its game supplies.
  file.actions = { a: {}, b: {}, c: {}, d: {}, ...file.actions };
  return JSON.stringify({ ...exportBrain(file), variants: file.variants });
}

/** Every brain in it is text. */
export function exported({ brain, steps = [], ...setup }) {
  const exportedStep = (step) => ({
    ...step,
    ...(step.swap && { swap: exportedText(step.swap) }),
    ...(step.create?.brain && {
      create: { ...step.create, brain: exportedText(step.create.brain) },
    }),
  });
  return {
    ...setup,
    text: setup.text ?? exportedText(brain, setup.variant),
    steps: steps.map(exportedStep),
  };
}
