import type { ReactElement } from 'react';

interface SelectProps {
  label: string;
  value: string | undefined;
  /** Titles by value. */
  choices: Record<string, string>;
  /** The title for having no value. Without it, there is no way back to none. */
  none?: string;
  /** Shown while nothing is chosen, where none is no choice. */
  prompt?: string;
  onChange: (value: string | undefined) => void;
  /** A last entry that does something rather than being a value. */
  extra?: { title: string; run: () => void };
}

/** Entries go by their place, so that no name of the designer's can be mistaken for another entry. */
export function Select({
  label,
  value,
  choices,
  none,
  prompt = 'Choose…',
  onChange,
  extra,
}: SelectProps): ReactElement {
  const entries = Object.entries(choices);
  if (value !== undefined && !Object.hasOwn(choices, value))
    entries.push([value, `${value} (missing)`]);
  return (
    <select
      className="input"
      aria-label={label}
      value={entries.findIndex(([name]) => name === value)}
      onChange={(event) => {
        const index = Number(event.target.value);
        if (index === entries.length) extra?.run();
        else onChange(entries[index]?.[0]);
      }}
    >
      {(none !== undefined || value === undefined) && (
        <option value={-1} disabled={none === undefined}>
          {none ?? prompt}
        </option>
      )}
      {entries.map(([name, title], index) => (
        <option key={name} value={index}>
          {title}
        </option>
      ))}
      {extra && <option value={entries.length}>{extra.title}</option>}
    </select>
  );
}

export function namesAsChoices(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}

export function titlesAsChoices(kinds: Record<string, { title: string }>): Record<string, string> {
  return Object.fromEntries(Object.entries(kinds).map(([name, { title }]) => [name, title]));
}
