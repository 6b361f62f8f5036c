import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  distinctParameters,
  isSameParameter,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { IconButton } from '../../../ui/Buttons.js';
import { Select } from '../../../ui/Select.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeParameter } from '../situation/wording.js';
import { toggleLock } from './locks.js';

export function LockList({
  tuning,
  locked,
}: {
  tuning: Tuning;
  locked: Parameter[];
}): ReactElement {
  const editor = useEditor();
  const { decision, study } = tuning;
  const toggle = (parameter: Parameter): void => toggleLock(editor, decision, study, parameter);
  const free = distinctParameters(study, study.decision.options!).filter(
    (parameter) => !locked.some((each) => isSameParameter(each, parameter)),
  );
  return (
    <div className="form">
      <ul className="fit-list" aria-label="Locked numbers">
        {locked.map((parameter, index) => (
          <li key={index}>
            <span>{describeParameter(tuning, parameter)}</span>
            <IconButton
              icon={Lock}
              label={`Unlock ${describeParameter(tuning, parameter)}`}
              onClick={() => toggle(parameter)}
            />
          </li>
        ))}
      </ul>
      <Select
        label="Lock a number"
        prompt="Lock a number…"
        value={undefined}
        choices={Object.fromEntries(free.map((each, at) => [at, describeParameter(tuning, each)]))}
        onChange={(at) => toggle(free[Number(at)]!)}
      />
    </div>
  );
}
