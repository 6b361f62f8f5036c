import type { XmlError } from '@rgrove/parse-xml';
import { refuse, refuseCutOff, type SourceFile } from './source.js';

export function refuseSyntax(file: SourceFile, { pos, message }: XmlError): never {
  const { text } = file;
  // The parser counts code points.
  let offset = 0;
  for (let count = 0; count < pos; count++) offset += text.codePointAt(offset)! > 0xffff ? 2 : 1;
  const endsInMarkup = text.lastIndexOf('<') > text.lastIndexOf('>');
  const isAtEnd = text.slice(offset).trim() === '' || (endsInMarkup && !text.includes('>', offset));
  if (isAtEnd) refuseCutOff(file);
  // Its message ends with the place and an excerpt.
  refuse({ file, offset }, `This is not valid XML. ${message.split(' (line ')[0]}.`);
}
