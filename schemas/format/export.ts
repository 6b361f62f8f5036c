import { z } from 'zod';
import { choice, custom, flag, reference, text, type Fields } from './field.js';
import { refersTo } from './names.js';

/** With neither list, everything is exported. */
export interface ExportChoice {
  trees?: string[];
  decisions?: string[];
  allKeys?: boolean;
  variant?: string;
}

export const ENGINE_TITLES = {
  godot: 'Godot',
  unity: 'Unity',
  javascript: 'JavaScript',
  csharp: 'Other C#',
};
export type Engine = keyof typeof ENGINE_TITLES;

export interface ExportSettings extends ExportChoice {
  engine?: Engine;
  game?: string;
  runtime?: boolean;
  file?: string;
  typescript?: string;
  csharp?: string;
  gdscript?: string;
  onSave?: boolean;
}

export const EXPORT_FIELDS: Fields<ExportSettings> = {
  engine: choice('Engine', 'What the game is made with.', ENGINE_TITLES, { whenEmpty: 'none' }),
  game: text('Game folder', "The game's folder, from the project's.", { whenEmpty: 'none' }),
  runtime: flag(
    'Keep the runtime in the game',
    "Puts the engine's addon or package into the game, and updates it.",
    true,
  ),
  file: text('Brain', "Where the brain goes, from the game's folder or else the project's."),
  typescript: text('TypeScript', 'Where its TypeScript bindings go.', { whenEmpty: 'none' }),
  csharp: text('C#', 'Where its C# bindings go.', { whenEmpty: 'none' }),
  gdscript: text('GDScript', 'Where its GDScript constants go.', { whenEmpty: 'none' }),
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
