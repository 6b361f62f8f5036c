import { messageOf } from '../../../runtime/brain/format/problems.js';
import { tell } from '../../ui/dialogs.js';

/** Runs a call to the host, and shows a failure instead of throwing it. */
export async function attempt<T>(
  failureTitle: string,
  call: () => Promise<T | null>,
): Promise<T | null> {
  try {
    return await call();
  } catch (error) {
    await tell(failureTitle, messageOf(error));
    return null;
  }
}
