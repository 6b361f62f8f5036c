import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { usePlayback } from '../../../core/editor/run-hooks.js';
import { SPEEDS } from '../../../core/run/playback.js';

export function Transport(): ReactElement {
  const editor = useEditor();
  const { isPlaying, speed } = usePlayback();
  return (
    <div className="transport" role="toolbar" aria-label="Playback">
      <CommandButton id="play.restart" icon={RotateCcw} className="button" />
      <CommandButton id="debug.back" icon={StepBack} className="button" />
      <CommandButton
        id="play.toggle"
        icon={isPlaying ? Pause : Play}
        className="button play"
        text={isPlaying ? 'Pause' : 'Play'}
      />
      <CommandButton id="play.step" icon={StepForward} className="button" />
      <select
        className="input chip"
        aria-label="Speed"
        value={speed}
        onChange={(event) => editor.playback.store.setState({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
