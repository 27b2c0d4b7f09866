// Saves a finished race as demo/screenshot.png. Run it on an idle machine.
import { fileURLToPath } from 'node:url';
import { settled, startSite, VIEWS } from './site.ts';

const WIDTH = 1040;
const MARGIN = 18;

const site = await startSite();
try {
  const { page } = await site.newPage({ viewport: { width: WIDTH, height: 1000 } });
  await page.goto(`${site.base}#/race`);
  await page.waitForSelector(VIEWS.race);
  await settled(page);
  if (await page.locator('.caveat').count()) throw new Error('The race is not final. Run this on an idle machine');
  await page.waitForTimeout(300);
  const { y, height } = await page.locator('.panel').first().boundingBox();
  const path = fileURLToPath(new URL('../screenshot.png', import.meta.url));
  await page.screenshot({ path, clip: { x: 0, y: 0, width: WIDTH, height: y + height + MARGIN } });
} finally {
  await site.close();
}
