import { XMLBuilder } from 'fast-xml-parser';
import type { CheckResult } from '../../runtime/checks/index.js';

export interface Suite {
  file: string;
  results: CheckResult[];
}

/** XML has no way to write these. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

function counts(results: CheckResult[]): object {
  return { '@_tests': results.length, '@_failures': results.filter(({ ok }) => !ok).length };
}

export function junitReport(suites: Suite[]): string {
  const testsuite = suites.map(({ file, results }) => ({
    '@_name': printable(file),
    ...counts(results),
    testcase: results.map(({ name, ok, message }) => ({
      '@_name': printable(name),
      '@_classname': printable(file),
      ...(!ok && { failure: { '@_message': printable(message) } }),
    })),
  }));
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    testsuites: { ...counts(suites.flatMap(({ results }) => results)), testsuite },
  });
}
