// Small screens, and whether a thing can be seen on one without scrolling.

import assert from "node:assert/strict";

export const LAPTOP = { width: 1366, height: 650 };
export const PHONE = { width: 375, height: 667 };

/** Neither the window nor any box that scrolls cuts it off. */
export async function assertInSight(locator) {
  const share = await locator.evaluate(
    (element) =>
      new Promise((resolve) => new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element)),
  );
  assert.ok(share > 0.97, `only ${Math.round(share * 100)}% of ${locator} is in sight`);
}
