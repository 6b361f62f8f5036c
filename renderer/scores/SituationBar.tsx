import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { rounded } from '../../runtime/analysis/rounding.js';
import type { Situation } from '../../runtime/analysis/sweep.js';
import type { KeyDefinition } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import type { Keys } from '../../runtime/brain/keys.js';
import { declareOption } from '../project/declare.js';
import { AddButton, IconButton } from '../ui/Buttons.js';
import { formatValue } from '../ui/numbers.js';
import { namesAsChoices, Select } from '../ui/Select.js';
import { ValueInput } from '../ui/ValueInput.js';
import { pin, useChartSettings } from './situation.js';

function Chip({
  name,
  definition,
  value,
}: {
  name: string;
  definition: KeyDefinition;
  value: unknown;
}): ReactElement {
  const isPinned = useChartSettings(({ pinned }) => own(pinned, name) !== undefined);
  const shared = {
    className: clsx('situation-chip', { pinned: isPinned }),
    title: isPinned
      ? 'Held at this value for the chart'
      : 'Follows the NPC once the scene plays. Change it to ask "what if?"',
  };
  if (definition.type === 'boolean') {
    return (
      <button {...shared} onClick={() => pin(name, !value)}>
        {name}: {formatValue(value)}
      </button>
    );
  }
  const shown = typeof value === 'number' ? rounded(value, 3) : value;
  return (
    <label {...shared}>
      {name}:
      <ValueInput
        label={`Chart with ${name}`}
        definition={definition}
        value={shown}
        onChange={(next) => pin(name, next)}
      />
    </label>
  );
}

interface SituationBarProps {
  decision: string;
  keys: Keys;
  input: string;
  numberKeys: string[];
  situation: Situation;
}

export function SituationBar({
  decision,
  keys,
  input,
  numberKeys,
  situation,
}: SituationBarProps): ReactElement {
  const others = Object.keys(situation);
  const hasPins = useChartSettings(({ pinned }) =>
    others.some((name) => own(pinned, name) !== undefined),
  );
  return (
    <div className="situation">
      <span>
        <i>Score </i>against
      </span>
      <Select
        label="Score against"
        value={input}
        choices={namesAsChoices(numberKeys)}
        onChange={(name) => useChartSettings.setState({ input: name })}
      />
      {others.length > 0 && <span>with</span>}
      {others.map((name) => (
        <Chip
          key={name}
          name={name}
          definition={keys.get(name)!.definition}
          value={situation[name]}
        />
      ))}
      {hasPins && (
        <IconButton
          icon={RotateCcw}
          label="Follow the NPC again"
          onClick={() => useChartSettings.setState({ pinned: {} })}
        />
      )}
      <AddButton
        aria-label="Add option"
        title="Add option"
        onClick={() => void declareOption(decision)}
      >
        <span>Add option</span>
      </AddButton>
    </div>
  );
}
