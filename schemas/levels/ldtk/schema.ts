/** What is read of LDtk's format. */
import { z } from 'zod';
import { coordinate, count, longList, size } from '../model/map-file.js';

const pair = z.tuple([coordinate, coordinate]);
const tiles = z.array(z.object({ px: pair })).default([]);

export const pointsSchema = z.array(z.object({ cx: coordinate, cy: coordinate }).nullable());

const entitySchema = z.object({
  __identifier: z.string(),
  __pivot: pair.default([0, 0]),
  iid: z.string().optional(),
  px: pair,
  width: coordinate.default(0),
  height: coordinate.default(0),
  fieldInstances: z
    .array(
      z.object({ __identifier: z.string(), __type: z.string(), __value: z.unknown().optional() }),
    )
    .default([]),
});

const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: size,
  __pxTotalOffsetX: coordinate.default(0),
  __pxTotalOffsetY: coordinate.default(0),
  visible: z.boolean().default(true),
  intGridCsv: longList.optional(),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: z.array(entitySchema).default([]),
});

export const levelSchema = z.object({
  pxWid: size,
  pxHei: size,
  layerInstances: z.array(layerSchema),
});

/** Only the level that is imported is looked at further. */
const levels = z
  .array(
    z.looseObject({
      identifier: z.string(),
      iid: z.string().optional(),
      externalRelPath: z.string().nullish(),
    }),
  )
  .default([]);

export const projectSchema = z.object({
  defaultGridSize: size.optional(),
  defs: z
    .object({
      layers: z
        .array(
          z.object({
            identifier: z.string(),
            intGridValues: z
              .array(z.object({ value: count.optional(), identifier: z.string().nullish() }))
              .default([]),
          }),
        )
        .default([]),
    })
    .default({ layers: [] }),
  levels,
  worlds: z.array(z.object({ identifier: z.string(), levels })).default([]),
});

export type LdtkProject = z.infer<typeof projectSchema>;
export type LdtkLayer = z.infer<typeof layerSchema>;
