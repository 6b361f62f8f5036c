/**
 * BehaviorTree.CPP reads more than XML allows: `a < 1 && b` in an attribute, `--` in a comment, and
 * blank lines before the declaration. It also keeps an attribute's line breaks. Those characters
 * pass the parser as stand-ins of the same length, so that its offsets stay true.
 */
const CHARACTERS = '<&-\n\t';
/** Unicode sets these aside for a program's own use. */
const STAND_INS = '\uFDD0\uFDD1\uFDD2\uFDD3\uFDD4';

const COMMENT_OR_CDATA_OR_TAG =
  /<!--([^]*?)(-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<[^\s<>!?/]+(?:\s+[^\s<>=]+\s*=\s*(?:"[^"]*"|'[^']*'))*/g;
const NOT_KEPT_IN_ATTRIBUTE = /[<\n\t]|&(?!(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

const standIn = (character: string): string => STAND_INS[CHARACTERS.indexOf(character)]!;

/** Calls `onTag` with the offset of each start tag. */
export function withStandIns(text: string, onTag: (offset: number) => void): string {
  return text
    .replace(/^\s*<\?xml\s[^>]*>/, (declaration) => ' '.repeat(declaration.length))
    .replace(
      COMMENT_OR_CDATA_OR_TAG,
      (markup, comment: string | undefined, end: string, offset: number) => {
        if (comment !== undefined) return `<!--${comment.replaceAll('-', standIn)}${end}`;
        if (markup.startsWith('<!')) return markup;
        onTag(offset);
        return markup.replace(/"[^"]*"|'[^']*'/g, (value) =>
          value.replace(NOT_KEPT_IN_ATTRIBUTE, standIn),
        );
      },
    );
}

export function withoutStandIns(text: string): string {
  return text.replace(/[\uFDD0-\uFDD4]/g, (found) => CHARACTERS[STAND_INS.indexOf(found)]!);
}
