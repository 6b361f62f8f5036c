import type { ReactElement } from 'react';
import type { KeyDefinition } from '../../runtime/brain/definition.js';
import { compileExpression, type Scope } from '../../runtime/brain/expressions/compile.js';
import { own } from '../../runtime/brain/json.js';
import { messageOf, type Path } from '../../runtime/brain/problems.js';
import { useDerived, type Derived } from '../document/derived.js';
import { valueAt } from '../document/paths.js';
import { TextInput, type Parsed } from '../ui/TextInput.js';
import { useValue, write } from './binding.js';

/** The keys that can be named at a path: the blackboard's, and the parameters of a tree it is in. */
export function keysAt(path: Path, { project, nodeAt }: Derived): Record<string, KeyDefinition> {
  return { ...project.blackboard, ...own(project.trees, nodeAt(path)?.tree ?? '')?.params };
}

function scopeAt(path: Path, derived: Derived): Scope {
  const definitions = keysAt(path, derived);
  const list =
    path[0] === 'decisions' ? valueAt(derived.project, [...path.slice(0, 4), 'each']) : undefined;
  // The expression is only checked here, so its keys need no values.
  const keys = new Map(
    Object.entries(definitions).map(([name, definition]) => [
      name,
      { definition, read: (): undefined => undefined },
    ]),
  );
  return { keys, record: typeof list === 'string' ? own(definitions, list)?.fields : undefined };
}

interface ExpressionInputProps {
  label: string;
  path: Path;
  placeholder?: string;
  /** Emptying the field keeps it, as an empty formula. */
  isRequired?: boolean;
}

/** Marks mistakes as they are typed. The formula reaches the document on Enter or on leaving. */
export function ExpressionInput({
  label,
  path,
  placeholder,
  isRequired,
}: ExpressionInputProps): ReactElement {
  const derived = useDerived();
  const source = useValue<string | number | boolean>(path);
  function parse(typed: string): Parsed<string | undefined> {
    // The canvas shows these signs, so they may well be typed or pasted.
    const value = typed.trim().replaceAll('≤', '<=').replaceAll('≥', '>=').replaceAll('≠', '!=');
    if (value === '') return { value: isRequired ? '' : undefined };
    try {
      compileExpression(value, scopeAt(path, derived));
      return { value };
    } catch (error) {
      return { value, warning: messageOf(error) };
    }
  }
  return (
    <TextInput
      label={label}
      text={String(source ?? '')}
      placeholder={placeholder}
      parse={parse}
      wraps
      onChange={(value) => write(path, value)}
    />
  );
}
