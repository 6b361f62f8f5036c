import type {
  ActionBinding,
  KeyBinding,
} from '../../../runtime/design-time/sandbox/format/bindings.js';
import { BEHAVIOUR_WORDING } from '../../../schemas/format/behaviours.js';
import { FACT_WORDING, type Bindable } from '../../../schemas/format/facts.js';

export type Binding = KeyBinding | ActionBinding;

export function wordingOf(binding: Binding): Bindable<object> {
  return 'fact' in binding ? FACT_WORDING[binding.fact] : BEHAVIOUR_WORDING[binding.behaviour];
}
