/** Which parts of the project an export holds. */
import { useMemo, type ReactElement } from 'react';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { checkJoinedBrain } from '../../../../schemas/check/joined.js';
import { exportBrain } from '../../../../schemas/export/resolve.js';
import { EXPORT_FIELDS, type ExportSettings } from '../../../../schemas/format/export.js';
import type { Project } from '../../../../schemas/format/project.js';
import { ownPart } from '../../../../schemas/libraries/own-part.js';
import { useDerived, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { Row } from '../../../core/forms/Layout.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { Select } from '../../../ui/Select.js';
import { TickBox } from '../../../ui/TickBox.js';
import type { PartProps } from './settings.js';

export function Parts({ settings, change }: PartProps): ReactElement {
  const project = useProject();
  const isPart = Boolean(settings.trees ?? settings.decisions);
  return (
    <>
      {(['trees', 'decisions'] as const).map((section) => {
        const [names, chosen = []] = [Object.keys(project[section] ?? {}), settings[section]];
        const toggle = (name: string): void => {
          const next = names.filter((each) => chosen.includes(each) !== (each === name));
          change({ [section]: next.length > 0 ? next : undefined });
        };
        return (
          names.length > 0 && (
            <Row key={section} label={`Only ${section}`} help={EXPORT_FIELDS[section].help}>
              <div className="toggles" role="group" aria-label={`Only ${section}`}>
                {names.map((name) => (
                  <button
                    key={name}
                    type="button"
                    aria-pressed={chosen.includes(name)}
                    onClick={() => toggle(name)}
                  >
                    {humanize(name)}
                  </button>
                ))}
              </div>
            </Row>
          )
        );
      })}
      {isPart && (
        <TickBox
          {...EXPORT_FIELDS.allKeys}
          isOn={settings.allKeys === true}
          onChange={(isOn) => change({ allKeys: isOn || undefined })}
        />
      )}
    </>
  );
}

export function Variant({ settings, change }: PartProps): ReactElement | null {
  const { variants } = useProject();
  if (!variants) return null;
  return (
    <Row label="Variant" help={EXPORT_FIELDS.variant.help}>
      <Select
        label="Variant"
        value={settings.variant}
        choices={Object.fromEntries(Object.keys(variants).map((name) => [name, humanize(name)]))}
        none="all of them"
        onChange={(variant) => change({ variant })}
      />
    </Row>
  );
}

/** A game must supply the actions of every tree in a brain, also of one that it never runs. */
export function SpareTrees({ settings, change }: PartProps): ReactElement | null {
  const { joined } = useDerived();
  // A library may change on disk behind the dialog.
  const part = useMemo(
    () => joined.libraries.length > 0 && checkJoinedBrain(joined).length === 0 && ownPart(joined),
    [joined],
  );
  if (!part || (settings.trees ?? settings.decisions)) return null;
  return (
    <p role="note">
      Its libraries bring trees that it does not use: {part.spare.map(humanize).join(', ')}. The
      game must supply their actions too.{' '}
      <button type="button" className="link-button" onClick={() => change(part.choice)}>
        Leave them out
      </button>
    </p>
  );
}

export function describeContents(project: Project, settings: ExportSettings): string {
  try {
    const brain = exportBrain(project, settings);
    const counts = (['trees', 'decisions', 'actions', 'blackboard'] as const).map((section) => {
      const { length } = Object.keys(brain[section] ?? {});
      return `${length} ${SECTIONS[section].noun}${length === 1 ? '' : 's'}`;
    });
    return `${(settings.trees ?? settings.decisions) ? 'With what they use' : 'Everything'}: ${counts.join(', ')}.`;
  } catch (error) {
    return messageOf(error);
  }
}
