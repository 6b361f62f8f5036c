/** The sandbox: playing a scene, building it, and binding keys and actions to it. */

import { refreshCommands } from '../../core/commands/availability.js';
import type { Feature } from '../../core/editor/feature.js';
import { BindingsPanel } from './bindings/BindingsPanel.js';
import { inspectScene } from './forms/inspect.js';
import { PLAY_COMMANDS } from './sandbox/commands.js';
import { SandboxPanel } from './sandbox/SandboxPanel.js';
import { PIECE_COMMANDS, SCENE_VIEW_COMMANDS, TOOL_COMMANDS } from './scene/commands.js';
import { fitScene, viewportStore } from './scene/viewport.js';

export { isBindable } from './bindings/bind.js';
export { BindingForm } from './bindings/BindingForm.js';
export { Camera } from './drawing/camera.js';
export { COLORS } from './drawing/context.js';
export { drawShape } from './drawing/ground.js';
export { LabelLayout } from './drawing/label-layout.js';
export { Pen } from './drawing/pen.js';
export { Transport } from './sandbox/Transport.js';
export { fitScene } from './scene/viewport.js';

export const PREVIEW: Feature = {
  menus: { Scene: [PLAY_COMMANDS, TOOL_COMMANDS, PIECE_COMMANDS, SCENE_VIEW_COMMANDS] },
  panels: {
    sandbox: {
      title: 'Sandbox',
      Content: SandboxPanel,
      refit: (editor) => viewportStore(editor).getState().follows || fitScene(editor),
    },
    bindings: {
      title: 'Bindings',
      Content: BindingsPanel,
      mounts: 'whileShown',
      countUses: ({ project: { blackboard, actions, conditions } }) =>
        [blackboard, actions, conditions].flatMap((each) => Object.keys(each ?? {})).length,
    },
  },
  inspector: inspectScene,
  attach(editor) {
    viewportStore(editor).subscribe(
      ({ follows }, before) => follows !== before.follows && refreshCommands(editor),
    );
  },
};
