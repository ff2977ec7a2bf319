import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const SMALLEST = { width: 1280, height: 720 };
const LARGE = { width: 2560, height: 1440 };

/** Runs in the page. Scrolling lists may hide what they hold; nothing else may. */
function layoutFaults(): string[] {
  const faults: string[] = [];
  const scope = document.querySelector('[role="dialog"]') ?? document.body;
  const nameOf = (each: Element) =>
    each.getAttribute('data-panel') ?? each.ariaLabel ?? each.textContent.slice(0, 40);
  const scrolls = (each: Element) => /auto|scroll/.test(getComputedStyle(each).overflowY);
  const visible = (selector: string) =>
    [...scope.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );

  /** The part of an element that its scrolling ancestors leave in view. */
  function shownBox(element: Element) {
    let { left, right, top, bottom } = element.getBoundingClientRect();
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      if (!scrolls(parent)) continue;
      top = Math.max(top, parent.getBoundingClientRect().top);
      bottom = Math.min(bottom, parent.getBoundingClientRect().bottom);
    }
    return { element, left, right, top, bottom };
  }

  for (const selector of ['[data-panel]', 'button, a, input, select, h1, h2, h3']) {
    // A link within a sentence may wrap, and then its box covers its neighbours.
    const blocks = visible(selector).filter((each) => !each.closest('p'));
    const boxes = blocks.map(shownBox).filter(({ top, bottom }) => bottom > top);
    for (const [index, a] of boxes.entries()) {
      const outside =
        a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1;
      if (outside) faults.push(`${nameOf(a.element)} leaves the window`);
      for (const b of boxes.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1 && !a.element.contains(b.element)) {
          faults.push(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
        }
      }
    }
  }
  for (const each of visible('main, [data-panel], button, a, h1, h2, h3, p, td')) {
    const cut = each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
    if (cut && getComputedStyle(each).textOverflow !== 'ellipsis')
      faults.push(`${nameOf(each)} is clipped`);
  }
  return faults;
}

/** Nothing overlaps or is clipped in the smallest window or in a large one. */
async function expectTidy(page: Page, screen: string): Promise<void> {
  const usual = page.viewportSize();
  // Only the panels are judged, and software WebGL would take seconds to redraw a larger table.
  const sizeTable = (size: string) =>
    page.getByTestId('table').evaluateAll((tables, [width, height]) => {
      for (const { style } of tables) Object.assign(style, { width, height });
    }, size.split(' '));
  if (usual) await sizeTable(`${usual.width}px ${usual.height}px`);
  for (const size of [LARGE, SMALLEST]) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(layoutFaults), `${screen} at ${size.width}`).toEqual([]);
  }
  if (usual) await page.setViewportSize(usual);
  await sizeTable('100% 100%');
}

export async function expectAccessible(page: Page, screen: string): Promise<void> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  expect.soft(serious, `axe on ${screen}`).toEqual([]);
}

/** Checks the screen that is on show, for layout and with axe. */
export async function audit(page: Page, screen: string): Promise<void> {
  await expectAccessible(page, screen);
  await expectTidy(page, screen);
}
