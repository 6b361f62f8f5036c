import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_2_1_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/**
 * Axe gives no verdict on text that shares its place with another element or a picture, even a
 * clear one. These would make it pass over nearly every panel, so they go while it looks.
 */
const UNCOVER_TEXT = `
  .dv-floating-overlay-host, .react-flow__edges, .react-flow__background, .arrow svg,
  .card-score, .card-cursor { opacity: 0 }
  .react-flow__viewport-portal { width: 0 !important; height: 0 !important }
  select.input { background-image: none !important }`;

const OPTIONS = {
  resultTypes: ['violations'],
  // Likewise for the line between two panels, which is a pseudo-element.
  checks: { 'color-contrast': { options: { ignorePseudo: true } } },
};

/** What axe finds wrong within a selector, a line for each element. */
export async function violationsIn(page, scope) {
  // Sending axe to the page takes longer than most checks, so it is sent once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const style = await page.addStyleTag({ content: UNCOVER_TEXT });
  const { violations, passes } = await new AxeBuilder({ page, axeSource })
    // Electron cannot open the blank page in which axe would otherwise finish.
    .setLegacyMode()
    .options(OPTIONS)
    .withTags(WCAG_2_1_AA)
    .include(scope)
    .analyze();
  await style.evaluate((element) => element.remove());
  expect
    .soft(
      passes.map(({ id }) => id),
      `Text was measured in ${scope}`,
    )
    .toContain('color-contrast');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** It goes on after a violation, so that one run lists them all. */
export async function expectAccessible({ page }, what, scope = 'html') {
  await expect(page.locator(scope).first(), what).toBeVisible();
  expect.soft(await violationsIn(page, scope), what).toEqual([]);
}
