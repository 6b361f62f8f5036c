/** What the recording of a scene and that of a game both begin with. */
import { z } from 'zod';
import { custom, required, type Fields } from '../format/field.js';

export const RECORDING_HEADER = { format: 'switchpoint-recording', version: 2 } as const;

const { format, version } = RECORDING_HEADER;

export const RECORDING_HEADER_FIELDS: Fields<typeof RECORDING_HEADER> = {
  format: custom('Format', 'Says what kind of file this is.', z.literal(format), required),
  version: custom('Version', "The format's version.", z.literal(version), required),
};
