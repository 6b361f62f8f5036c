import type { Bridge, Reply } from '../../../schemas/host/bridge.js';
import type { Host, HostMethod, ServedHost } from '../../../schemas/host/host.js';

type Forward = <Method extends HostMethod>(method: Method) => Host[Method];

export function valueOf(reply: Reply): unknown {
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/** Makes a host's methods from a way to reach another process. */
export function forwarder(send: Bridge['call']): Forward {
  return <Method extends HostMethod>(method: Method) => {
    const call = async (argument: unknown): Promise<unknown> =>
      valueOf(await send(method, argument));
    return call as Host[Method];
  };
}

export function servedCalls(forward: Forward): ServedHost {
  return {
    initialFile: forward('initialFile'),
    saveProjects: forward('saveProjects'),
    readLibrary: forward('readLibrary'),
    findProjects: forward('findProjects'),
    readMap: forward('readMap'),
    findMaps: forward('findMaps'),
    createLibrary: forward('createLibrary'),
    openProject: forward('openProject'),
    rereadProject: forward('rereadProject'),
    revisionsOnDisk: forward('revisionsOnDisk'),
    listBackups: forward('listBackups'),
    readBackup: forward('readBackup'),
    keepBackup: forward('keepBackup'),
    keepDraft: forward('keepDraft'),
    discardDraft: forward('discardDraft'),
    abandonedDrafts: forward('abandonedDrafts'),
    writeExports: forward('writeExports'),
    startLink: forward('startLink'),
    stopLink: forward('stopLink'),
    readLink: forward('readLink'),
    sendToGame: forward('sendToGame'),
  };
}
