export const marker = (editor, name) =>
  editor.page.getByRole('slider', { name, exact: true }).locator('text');

/** The point on the page for a health and a score, from where the lines' ends stand. */
export async function chartOf(editor) {
  const [corner, opposite] = [
    await editor.centreOf(editor.page.getByRole('slider', { name: 'Heal at 0%' })),
    await editor.centreOf(editor.page.getByRole('slider', { name: 'Heal at 100%' })),
  ];
  return (health, score) => ({
    x: corner.x + health * (opposite.x - corner.x),
    y: opposite.y + score * (corner.y - opposite.y),
  });
}
