/** Ends the translation of a formula or a node that ours cannot say. */
import { ExpressionError } from '../../../runtime/brain/expressions/tokens.js';

export function giveUp(): never {
  throw new ExpressionError('This has no translation.', 0);
}

/** Nothing if the work gives up, or meets a formula that cannot be read. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
