import XMLBuilder from 'fast-xml-builder';
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import { printable } from '../../../schemas/files/printable.js';

export type TimedResult = CheckResult & { seconds: number };

export interface Suite {
  file: string;
  results: TimedResult[];
}

function timeOf(results: TimedResult[]): string {
  return results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
}

/** A check that cannot be run fails with the reason, so none is an error. */
function totals(results: TimedResult[]): object {
  return {
    '@_tests': results.length,
    '@_failures': results.filter(({ ok }) => !ok).length,
    '@_errors': 0,
    '@_time': timeOf(results),
  };
}

export function junitReport(suites: Suite[]): string {
  const testsuite = suites.map(({ file, results }) => ({
    '@_name': file,
    ...totals(results),
    testcase: results.map((result) => ({
      '@_name': result.name,
      '@_classname': file,
      '@_time': timeOf([result]),
      // Some CI servers show only the attribute, and others only the body.
      ...(!result.ok && { failure: { '@_message': result.message, '#text': result.message } }),
    })),
  }));
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return printable(
    builder.build({
      '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
      testsuites: { ...totals(suites.flatMap(({ results }) => results)), testsuite },
    }),
  );
}
