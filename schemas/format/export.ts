import { z } from 'zod';
import { custom, flag, reference, text, type Fields } from './field.js';
import { refersTo } from './names.js';

/** With neither list, everything is exported. */
export interface ExportChoice {
  trees?: string[];
  decisions?: string[];
  allKeys?: boolean;
  variant?: string;
}

export interface ExportSettings extends ExportChoice {
  file?: string;
  typescript?: string;
  csharp?: string;
  onSave?: boolean;
}

export const EXPORT_FIELDS: Fields<ExportSettings> = {
  file: text('Brain', "Where the brain goes, from the project's folder."),
  typescript: text('TypeScript', 'Where its TypeScript bindings go.', { whenEmpty: 'none' }),
  csharp: text('C#', 'Where its C# bindings go.', { whenEmpty: 'none' }),
  trees: custom('Trees', 'Only these, with all that they use.', z.array(refersTo('trees'))),
  decisions: custom(
    'Decisions',
    'Only these, with the keys that they read.',
    z.array(refersTo('decisions')),
  ),
  allKeys: flag(
    'Keep every key',
    'Keeps the unused keys too, so that a game may go on setting them.',
  ),
  variant: reference(
    'Variant',
    "Writes this variant's numbers in, and leaves the variants out.",
    'variants',
    { whenEmpty: 'all of them' },
  ),
  onSave: flag('Export on every save', 'Writes these files whenever the project is saved.'),
};
