import type * as desktop from '../../files/head.js';
import { contentOf, rethrow } from '../node/handles.js';

export const readHead: typeof desktop.readHead = async (path, bytes) =>
  Buffer.from(await (await contentOf(path)).slice(0, bytes).arrayBuffer().catch(rethrow));
