/** What came of an export into a game, and what to do next in the engine. */
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { nodesUnder, rootsOf } from '../../../../runtime/brain/format/walk.js';
import { ENGINES, type ExportReport } from '../../../../schemas/export/engines.js';
import type { Engine, ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useProject } from '../../../core/editor/hooks.js';

type Steps = (settings: ExportSettings, report: ExportReport) => ReactNode[];

const STEPS: Record<Engine, Steps> = {
  godot: ({ file }, { stubs: [stub] }) => [
    'Switch to Godot, which finds the new files by itself.',
    stub ? (
      <>
        Attach <b>{stub}</b> to your NPC. It has an empty function for each action, to fill in.
      </>
    ) : (
      "Give your NPC's script a function for each action."
    ),
    <>
      Add a <b>SwitchpointAgent</b> node as the NPC's child, and drag <b>{file}</b> onto its{' '}
      <b>Brain</b>.
    </>,
  ],
  unity: ({ file, csharp }) => [
    'Switch to Unity, which imports the new files by itself.',
    csharp ? (
      <>
        Give your NPC a script that implements <b>INpc</b> from <b>{csharp}</b>, with a method for
        each action.
      </>
    ) : (
      'Give your NPC a script with a callback for each action.'
    ),
    <>
      Drag <b>{file}</b> onto that script's TextAsset field. <b>Unity and Godot</b> in the manual
      has a script to start from.
    </>,
  ],
  javascript: ({ file }, { runtime }) => [
    <>
      Import <b>loadBrain</b> from{' '}
      <b>
        {runtime && runtime.state !== 'supplied'
          ? `${ENGINES.javascript.runtimeFolder}/brain/index.js`
          : 'switchpoint/runtime'}
      </b>
      .
    </>,
    <>
      Give it the text of <b>{file}</b> and a function for each action. <b>Into a game</b> in the
      manual has the code.
    </>,
  ],
  csharp: ({ file, csharp }) => [
    csharp ? (
      <>
        Let your NPC's class implement <b>INpc</b> from <b>{csharp}</b>, with a method for each
        action.
      </>
    ) : (
      'Write a callback for each action.'
    ),
    <>
      Load the text of <b>{file}</b>, and ship that file with the game. <b>Unity and Godot</b> in
      the manual has the code.
    </>,
  ],
};

const CSHARP_TEAM_STEP = (
  <>
    For NPCs to share keys, events and claims, give one <b>Group</b> to each <b>CreateAgent</b> of
    the team.
  </>
);

/** A scene's NPCs are a team without being told, so this is easily missed. */
const TEAM_STEPS: Record<Engine, ReactNode> = {
  godot: (
    <>
      NPCs share keys, events and claims with those of the same <b>Group</b>. All start in one, so
      give each other team a name of its own.
    </>
  ),
  unity: CSHARP_TEAM_STEP,
  javascript: (
    <>
      For NPCs to share keys, events and claims, call <b>createGroup</b> once for the team, and give
      that to each <b>createAgent</b>.
    </>
  ),
  csharp: CSHARP_TEAM_STEP,
};

function hasTeamwork(project: Project): boolean {
  return (
    Object.values(project.blackboard ?? {}).some(({ shared }) => shared) ||
    nodesUnder(rootsOf(project)).some(({ type, to }) => type === 'claim' || to === 'group')
  );
}

interface OutcomeProps {
  settings: ExportSettings;
  report: ExportReport;
  /** What was written, as a sentence. */
  summary: string;
  isFirst: boolean;
}

export function Outcome({ settings, report, summary, isFirst }: OutcomeProps): ReactElement {
  const project = useProject();
  return (
    <>
      <Dialog.Description>{summary}</Dialog.Description>
      {report.runtime?.state === 'held' && (
        <p className="field-error warning">{report.runtime.remark}</p>
      )}
      {isFirst && (
        <>
          <h3 className="caption">Next, in the game</h3>
          <ol className="next-steps" aria-label="Next steps">
            {STEPS[settings.engine!](settings, report).map((step, index) => (
              <li key={index}>{step}</li>
            ))}
            {hasTeamwork(project) && <li>{TEAM_STEPS[settings.engine!]}</li>}
          </ol>
        </>
      )}
      <footer>
        <Dialog.Close className="button primary">Done</Dialog.Close>
      </footer>
    </>
  );
}
