/** What is read of Tiled's JSON format. Its XML is brought into the same form first. */
import { z } from 'zod';
import { coordinate, count, longList, size, whole } from '../model/map-file.js';

const properties = z
  .array(z.object({ name: z.string(), type: z.string().optional(), value: z.unknown().optional() }))
  .optional();
const points = z.array(z.object({ x: coordinate, y: coordinate })).optional();
/** Tiled 1.9 alone wrote "class". */
const classes = { type: z.string().optional(), class: z.string().optional() };

export const isGid = (value: unknown): value is number =>
  typeof value === 'number' && value >>> 0 === value;

/** Without defaults, since what is left out comes from the template. */
const objectSchema = z.object({
  id: count.optional(),
  name: z.string().optional(),
  ...classes,
  x: coordinate.optional(),
  y: coordinate.optional(),
  width: coordinate.optional(),
  height: coordinate.optional(),
  rotation: coordinate.optional(),
  gid: z.number().refine(isGid, "must be a tile's number").optional(),
  template: z.string().optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  polygon: points,
  polyline: points,
  text: z.unknown().optional(),
  properties,
});

const data = z.union([z.string(), longList]).optional();

export const layerSchema = z.object({
  type: z.string(),
  name: z.string().default(''),
  visible: z.boolean().default(true),
  offsetx: coordinate.default(0),
  offsety: coordinate.default(0),
  width: count.optional(),
  height: count.optional(),
  compression: z.string().optional(),
  encoding: z.enum(['csv', 'base64']).optional(),
  data,
  chunks: z.array(z.object({ x: whole, y: whole, width: count, height: count, data })).optional(),
  objects: z.array(objectSchema).default([]),
  layers: longList.default([]),
  properties,
});

export const tilesetSchema = z.object({
  tilewidth: coordinate.optional(),
  tileheight: coordinate.optional(),
  tileoffset: z.object({ x: coordinate.default(0), y: coordinate.default(0) }).optional(),
  objectalignment: z.string().optional(),
  tilerendersize: z.string().optional(),
  fillmode: z.string().optional(),
  tileproperties: z.unknown().optional(),
  tiles: z
    .array(
      z.object({
        id: count,
        ...classes,
        width: coordinate.optional(),
        height: coordinate.optional(),
        imagewidth: coordinate.optional(),
        imageheight: coordinate.optional(),
        objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
        properties,
      }),
    )
    .default([]),
});

const tilesetEntry = z.looseObject({ firstgid: count, source: z.string().optional() });

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetEntry.optional() });

export const mapSchema = z.object({
  orientation: z.string().default('orthogonal'),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: z.boolean().default(false),
  tilesets: z.array(tilesetEntry).default([]),
  layers: longList,
});

export type TiledMap = z.infer<typeof mapSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
export type TiledObject = z.infer<typeof objectSchema>;
export type TiledTileset = z.infer<typeof tilesetSchema>;
export type TilesetEntry = z.infer<typeof tilesetEntry>;
export type Properties = z.infer<typeof properties>;
