/** Watching and tuning a running game. */

import type { Feature } from '../../core/editor/feature.js';
import { LinkPanel } from './LinkPanel.js';
import { linkSession, linkStore, stopAbandonedLink } from './session.js';

export { HoldButton } from './HoldButton.js';
export { usePresence } from './session.js';

export const LINK: Feature = {
  panels: {
    link: {
      title: 'Game',
      Content: LinkPanel,
      countUses: (editor) => Number(linkStore(editor).getState().isOn),
      outlastsProject: true,
    },
  },
  attach: (editor) => linkSession(editor).follow(editor),
  start: ({ host }) => (host.isSite ? undefined : stopAbandonedLink(host)),
};
