/** The TypeScript link, behind the requests that index.mjs describes. */
import assert from 'node:assert/strict';
import { WebSocket } from 'ws';
import { linkBrain } from '../../runtime/link/index.js';
import { Player } from '../conformance/player.js';

class LinkedPlayer extends Player {
  status = 'connecting';
  holds = [];

  constructor(testCase, address) {
    super(testCase);
    this.address = address;
  }

  load(json, variant) {
    const brain = super.load(json, variant);
    if (this.firstBrain) return brain;
    return linkBrain(brain, {
      ...this.address,
      WebSocket,
      nameOf: (self) => self,
      onStatus: (status) => (this.status = status),
      onHold: (self, isHeld) => this.holds.push([self, isHeld].join(' ')),
    });
  }
}

export function referencePort() {
  let player;
  const close = () => player?.firstBrain?.closeLink();
  return {
    async ask({ start, port, code, play }) {
      if (play)
        return { ...player.play(play), status: player.status, holds: player.holds.splice(0) };
      close();
      if (start) assert.deepEqual((player = new LinkedPlayer(start, { port, code })).start(), []);
      return {};
    },
    end: async () => close(),
  };
}
