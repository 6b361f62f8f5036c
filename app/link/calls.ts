import type { LinkHost } from '../../schemas/host/host.js';
import { LinkHub } from './hub.js';

/** The link is off until the page starts it. */
export function linkCalls(): LinkHost {
  let hub: LinkHub | undefined;
  async function stopLink(): Promise<void> {
    const stopping = hub;
    hub = undefined;
    await stopping?.close();
  }
  return {
    stopLink,
    async startLink(settings) {
      await stopLink();
      hub = await LinkHub.listen(settings);
    },
    readLink: async () => hub?.read() ?? null,
    sendToGame: async ({ game, message }) => hub?.send(game, message),
  };
}
