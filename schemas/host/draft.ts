import { z } from 'zod';

export const draftIdSchema = z.string().regex(/^[a-z\d]{1,40}$/);

/** Unsaved work. It is stored by one version and may be read by the next. */
export const draftSchema = z.object({
  id: draftIdSchema,
  name: z.string(),
  /** In milliseconds. */
  time: z.number(),
  /** The project's JSON. */
  text: z.string(),
  /** Its JSON as last saved, by which it is merged with a file that has changed since. */
  base: z.string().optional(),
  /** The other files that have unsaved edits. */
  libraries: z
    .array(
      z.object({
        path: z.string(),
        name: z.string(),
        revision: z.string(),
        text: z.string(),
        base: z.string().optional(),
      }),
    )
    .optional(),
  /** What stood in the JSON view, if that could not be read. */
  brokenText: z.string().optional(),
  /** The path of the library whose text that is. */
  brokenFile: z.string().optional(),
  /** That file's JSON as it was when that text was last valid, if it has been edited since. */
  brokenBase: z.string().optional(),
  /** What was being typed, in which of the fields with that label, and what the panels showed. */
  typed: z
    .object({
      text: z.string(),
      was: z.string(),
      label: z.string(),
      index: z.int(),
      view: z.unknown(),
    })
    .optional(),
  /** The file that it was edited from, as that was then. */
  file: z
    .object({ path: z.string(), name: z.string(), revision: z.string().optional() })
    .optional(),
});
export type Draft = z.infer<typeof draftSchema>;
