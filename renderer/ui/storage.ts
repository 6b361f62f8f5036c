/** Copies of the site in two folders of one host share the browser's storage, so each names its own. */
export function storageName(name: string): string {
  const folder = globalThis.location?.pathname.replace(/[^/]*$/, '') ?? '';
  return folder.length > 1 ? `${name}@${folder}` : name;
}
