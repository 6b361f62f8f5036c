import { hasRun, type Command } from '../../../core/editor/command.js';

export const PLAY_COMMANDS: Command[] = [
  {
    id: 'play.toggle',
    title: 'Play or pause',
    shortcuts: ['Mod+Enter'],
    isAvailable: hasRun,
    run: ({ playback }) => (playback.state.isPlaying ? playback.pause() : playback.play()),
  },
  {
    id: 'play.step',
    title: 'Step one tick',
    shortcuts: ['Mod+.'],
    isAvailable: hasRun,
    run: (editor) => editor.playback.step(),
  },
  {
    id: 'play.restart',
    title: 'Restart scene',
    shortcuts: ['Mod+Shift+Enter'],
    isAvailable: (editor) => hasRun(editor) && !editor.playback.isInGame,
    run: (editor) => editor.playback.restart(),
  },
];
