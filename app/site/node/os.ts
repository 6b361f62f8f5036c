/** A browser gives neither of these folders to a page, so no path is one of them. */
export const homedir = (): string => '/';
export const tmpdir = homedir;
