import { own } from '../../runtime/brain/format/own.js';
import { messageOf } from '../../runtime/brain/format/problems.js';
import type { Reply } from '../../schemas/host/bridge.js';
import { HOST_ARGUMENTS } from '../../schemas/host/calls.js';
import type { Host, HostMethod } from '../../schemas/host/host.js';

export interface Call {
  isFromEditor: boolean;
  method: unknown;
  argument: unknown;
}

/** The one way from the page into the main process or the server. It checks sender, method and argument. */
export async function answerCall(
  host: Partial<Host>,
  { isFromEditor, method, argument }: Call,
): Promise<Reply> {
  if (!isFromEditor) return { error: 'Only the editor may call the app.' };
  const schema = typeof method === 'string' ? own(HOST_ARGUMENTS, method) : undefined;
  if (!schema || !Object.hasOwn(host, method as string))
    return { error: 'The app has no such call.' };
  const name = method as HostMethod;
  const checked = schema.safeParse(argument);
  if (!checked.success) return { error: `The call ${name} has a wrong argument.` };
  try {
    return { value: await host[name]!(checked.data as never) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
