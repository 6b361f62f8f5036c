import { expect, type Page } from '@playwright/test';

/** The editor as a designer sees it: by roles, names, mouse and keyboard. */
export class Editor {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(20_000);
  }

  panel = (name) => this.page.getByRole('region', { name, exact: true });
  button = (name) => this.page.getByRole('button', { name, exact: true });
  node = (name) => this.page.getByRole('treeitem', { name, exact: true });
  field = (name) => this.panel('Inspector').getByLabel(name, { exact: true });
  entry = (name) => this.panel('Project').getByRole('button', { name: new RegExp(`^${name}`) });
  notice = () => this.page.getByRole('status', { name: 'Notice' });
  dialog = () => this.page.getByRole('dialog');
  doing = () => this.page.getByRole('group', { name: 'Doing' });
  mark = () => this.page.getByRole('button', { name: /^(Problems: |No problems)/ });
  tab = (name) => this.page.getByRole('tab', { name: new RegExp(`^${name}($|:)`) });
  layout = (name) => this.button(`${name} layout`).click();

  /** Clicks the panel's tab, or asks the palette for a panel that has none yet. */
  async showTab(name) {
    await expect(this.tab('Inspector')).toBeAttached();
    if ((await this.tab(name).count()) === 0) await this.command(`${name} panel`);
    await this.tab(name).click();
    // The dock brings the panel forward a frame after the click.
    await expect(this.tab(name)).toHaveAttribute('aria-selected', 'true');
  }

  /** Until Monaco has drawn its lines, a click does not reach the text. */
  async clickJson() {
    await expect(this.panel('JSON').locator('.view-line').first()).toBeAttached();
    await this.panel('JSON').getByRole('code').click();
  }

  async exportBrain() {
    await this.button('Export').click();
    await this.dialog().getByRole('button', { name: 'Export' }).click();
  }

  async problems() {
    await this.showTab('Problems');
    return this.panel('Problems');
  }

  /** `ask` brings up the chooser, by default from the welcome screen. */
  async newProject(starter = 'Empty', ask = () => this.button('New project').click()) {
    await ask();
    await this.dialog().getByRole('button', { name: starter, exact: true }).click();
    await expect(this.dialog()).toBeHidden();
  }

  async openExample(name) {
    await this.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await expect(this.node('Priorities')).toBeVisible();
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
  }

  /** Answers the dialog that asks for a name. */
  async name(text, type?) {
    await this.dialog().getByLabel('Name').fill(text);
    if (type) await this.dialog().getByLabel('Type').selectOption({ label: type });
    await this.dialog().getByLabel('Name').press('Enter');
    await expect(this.dialog()).toBeHidden();
  }

  async addNode(type) {
    await this.button('Add node').click();
    await this.choose(type);
  }

  /** Clicks an entry of the open list. */
  async choose(name) {
    await this.dialog().getByRole('option', { name, exact: true }).click();
    await expect(this.dialog()).toBeHidden();
  }

  /** Types on the keyboard, and presses a key. */
  async enter(text, key = 'Enter') {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press(key);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  async command(title) {
    await this.press('Mod+k');
    await this.enter(title);
  }

  async fromContextMenu(target, name) {
    await target.click({ button: 'right' });
    await this.page.getByRole('menuitem', { name, exact: true }).click();
    await this.letTimersRun();
  }

  async centreOf(locator) {
    // Hovering waits until the element has stopped moving.
    await locator.hover();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async grab(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 12 });
  }

  async drag(from, to) {
    await this.grab(from, to);
    await this.page.mouse.up();
    await this.letTimersRun();
  }

  /**
   * A menu gives the focus back on a timer, and the canvas drops clicks after a drag until one.
   * Input that is quicker than any hand could overtake them.
   */
  private letTimersRun = () =>
    this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));

  /** Drops a tab on another, or at a point, once the dock shows where it will land. */
  async dock(name, to) {
    const point = 'x' in to ? to : await this.centreOf(to);
    await this.grab(await this.centreOf(this.tab(name)), point);
    await expect(async () => {
      // The dock hears of a drag only as the pointer moves.
      await this.page.mouse.move(point.x + 1, point.y);
      await this.page.mouse.move(point.x, point.y);
      await expect(this.page.locator('.dv-drop-target-selection')).toBeVisible({ timeout: 500 });
    }).toPass({ timeout: 20_000 });
    await this.page.mouse.up();
  }

  private labelsOf = (locator) =>
    locator.evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));
  private poll = (read) => expect.poll(read, { intervals: [50], timeout: 60_000 });

  expectWinners(labels) {
    return this.poll(() =>
      this.labelsOf(this.page.getByRole('list', { name: 'Winners' }).getByRole('listitem')),
    ).toEqual(labels);
  }

  expectCrossovers(texts) {
    return expect(
      this.page.getByRole('list', { name: 'Crossovers' }).getByRole('listitem'),
    ).toHaveText(texts);
  }

  expectRunningPath(titles) {
    const running = this.page
      .getByRole('treeitem')
      .filter({ has: this.page.getByRole('img', { name: 'running', exact: true }) });
    return this.poll(() => this.labelsOf(running)).toEqual(titles);
  }

  expectDoing(title) {
    return this.poll(() => this.doing().textContent()).toBe(title);
  }

  /** The nodes' titles row by row, from left to right, as they stand on the canvas. */
  expectRows(rows) {
    const read = () =>
      this.page.getByRole('treeitem').evaluateAll((all) => {
        const cards = all.map((each) => ({
          title: each.getAttribute('aria-label'),
          box: each.getBoundingClientRect(),
        }));
        cards.sort((a, b) => Math.round(a.box.y - b.box.y) || a.box.x - b.box.x);
        return Object.values(Object.groupBy(cards, ({ box }) => `y${Math.round(box.y)}`)).map(
          (row) => row.map(({ title }) => title).join(', '),
        );
      });
    return expect.poll(read).toEqual(rows);
  }
}
