import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import {
  SCENE_DEFAULTS,
  type Timed,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { secondsAt, tickAfter } from '../../../../runtime/design-time/sandbox/format/timing.js';
import type { Fields } from '../../../../schemas/format/field.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { FieldRow } from '../../../core/forms/FieldRows.js';
import { ProblemsAt, Row } from '../../../core/forms/Layout.js';
import { Select } from '../../../ui/Select.js';

const UNITS: Record<keyof Timed, string> = { seconds: 'Seconds', tick: 'Ticks' };

interface TimeProps {
  fields: Fields<Timed>;
  /** Of the event or the step, within a scene. */
  path: Path;
  isRequired?: boolean;
}

/** One of the two ways to time something, and a switch that keeps the moment. */
export function TimeRows({ fields, path, isRequired }: TimeProps): ReactElement {
  const editor = useEditor();
  const { tick, seconds } = useValue<Timed>(path) ?? {};
  const rate = useValue<number>([...path.slice(0, 2), 'tickRate']) ?? SCENE_DEFAULTS.tickRate;
  const unit = tick === undefined ? 'seconds' : 'tick';
  const hasBoth = tick !== undefined && seconds !== undefined;
  const timeIn = (next: string | undefined): void =>
    editor.document.edit((draft) => {
      const isTicks = next === 'tick';
      setAt(
        draft,
        [...path, 'tick'],
        isTicks ? (tick ?? tickAfter(seconds ?? 0, rate)) : undefined,
      );
      setAt(draft, [...path, 'seconds'], isTicks ? undefined : (seconds ?? secondsAt(tick!, rate)));
    });
  return (
    <>
      {!hasBoth && (
        <FieldRow
          key={unit}
          field={{ ...fields[unit], ...(isRequired && { required: true, whenEmpty: undefined }) }}
          path={[...path, unit]}
        />
      )}
      <Row label="Timed in" help="Seconds keep their moment when the scene's tick rate changes.">
        <Select
          label="Timed in"
          value={hasBoth ? undefined : unit}
          choices={UNITS}
          onChange={timeIn}
        />
      </Row>
      <ProblemsAt path={path} isExact />
    </>
  );
}
