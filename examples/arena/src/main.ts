import Phaser from 'phaser';
import { Arena, SIZE } from './arena.js';
import { loadFighterBrain } from './brain.js';

const query = new URLSearchParams(location.search);
const brain = loadFighterBrain({
  code: query.get('code'),
  port: Number(query.get('port')) || undefined,
  onStatus: (status) => (document.querySelector('output')!.value = status),
});

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'arena',
  ...SIZE,
  backgroundColor: '#171a23',
  banner: false,
  audio: { noAudio: true },
  physics: { default: 'arcade' },
  scene: new Arena(brain, (text) => (document.querySelector('#status')!.textContent = text)),
});
