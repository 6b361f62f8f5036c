/** The site's page keeps its unsaved work itself, in the browser's database. */
export class Drafts {}
