// Playwright cannot drive stock Firefox. This types a puzzle, and prints the board and the colour of its first cell.
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
try {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForSelector("[data-state=solved]", { timeout: 90_000 });
  await page.click("#new");
  await page.type("#grid", "owl\nxyz");
  await page.type("#words", "owl");
  await page.waitForSelector("[data-state=solved]");
  console.log(await page.$eval("#board", (board) => board.textContent));
  console.log(await page.$eval("#board span", (cell) => getComputedStyle(cell).color));
} finally {
  await browser.close();
}
