import { newId } from '../../core/edits/names.js';

/** The name under which the host keeps this page's unsaved work. */
export const DRAFT_ID = newId() + newId();
