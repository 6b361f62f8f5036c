import type { ReactElement } from 'react';

export function TickBox({
  label,
  help,
  isOn,
  onChange,
}: {
  label: string;
  help?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactElement {
  return (
    <label className="tick-box" title={help}>
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
