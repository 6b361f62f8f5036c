import { expect } from '@playwright/test';

/**
 * Sweeps the number of this title in Many runs, and waits for the answer. What is left out stays as
 * the panel has it. `apply` clicks the answer's button, and gives the value.
 */
export async function sweep(editor, { number, from, to, steps, seeds, seconds, outcome, target }) {
  await editor.showTab('Many runs');
  const panel = editor.panel('Many runs');
  await panel.getByRole('button', { name: 'Sweep', exact: true }).click();
  if (number) {
    await panel.getByRole('button', { name: /^Number to sweep/ }).click();
    await editor.page.keyboard.type(number);
    await editor.choose(number);
  }
  if (outcome) await panel.getByLabel('Outcome').selectOption({ label: outcome });
  const fields = {
    'Lowest value': from,
    'Highest value': to,
    Steps: steps,
    Seeds: seeds,
    Seconds: seconds,
    Target: target,
  };
  for (const [label, value] of Object.entries(fields).filter(([, each]) => each !== undefined)) {
    await panel.getByRole('textbox', { name: label, exact: true }).fill(String(value));
    await editor.press('Enter');
  }
  await panel.getByRole('button', { name: 'Find the value' }).click();
  const answer = panel.getByRole('status', { name: 'Answer' });
  await panel.getByRole('progressbar').waitFor({ state: 'hidden', timeout: 300_000 });
  await expect(answer).toBeVisible();
  async function apply() {
    const button = panel.getByRole('button', { name: /^Apply/ });
    const value = parseFloat((await button.textContent()).replace('Apply ', ''));
    await button.click();
    return value;
  }
  return { panel, answer, apply };
}
