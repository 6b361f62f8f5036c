/** Tells maps and their parts from other files, damaged ones too. */

export const MAP_EXTENSIONS = ['tmx', 'tmj', 'ldtk', 'ldtkl', 'json', 'xml'];

const OWN_EXTENSION = /\.(tmx|tmj|tsj|tx|tj|ldtk|ldtkl)$/i;
/** Other programs' files end so too: .tsx is also TypeScript. */
const SHARED_EXTENSION = /\.(json|xml|tsx)$/i;

export const mayBeMapFile = (path: string): boolean =>
  OWN_EXTENSION.test(path) || SHARED_EXTENSION.test(path);

export const isXml = (text: string): boolean => /^\s*</.test(text);

export function isMapFile(path: string, text: string): boolean {
  if (!SHARED_EXTENSION.test(path)) return OWN_EXTENSION.test(path);
  if (isXml(text)) return /<(map|tileset)\s[^<>]*\btilewidth\s*=|<template>/.test(text);
  return (
    /^\s*\{/.test(text) &&
    (/"(tilewidth|layerInstances)"\s*:/.test(text) ||
      (/"type"\s*:\s*"template"/.test(text) && /"object"\s*:/.test(text)))
  );
}
