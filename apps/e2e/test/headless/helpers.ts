import { once } from "node:events";
import { chromiumOptions } from "../../src/support/chromium.js";
import { configureWriter, startDev } from "../../src/support/dev-session.js";
import { createFixtureApp } from "../../src/support/fixture-app.js";

/** Other tests run with no headless browser. */
export const WITH_BROWSER = { CLICKSMITH_BROWSER: chromiumOptions().executablePath };

export const html = (body, head = "") =>
  `<!doctype html>\n<html lang="en">\n<head><title>App</title>${head}</head>\n<body>\n${body}\n</body>\n</html>\n`;

export const script = (code) => `<script type="module">${code}</script>`;

export async function startApp(files, { fixture = "html", env = {} } = {}) {
  const app = await createFixtureApp(fixture, { files });
  configureWriter(app);
  return startDev(app, [], { ...WITH_BROWSER, ...env });
}

export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** A picture's size, and how many of its pixels are close to a colour. */
export async function inspect(browser, screenshot, colour = [255, 0, 0]) {
  const page = await browser.newPage();
  const measure = async ([source, wanted]) => {
    const image = await createImageBitmap(await (await fetch(source)).blob());
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    let pixels = 0;
    for (let at = 0; at < data.length; at += 4)
      pixels += Number(wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 70));
    return { width, height, pixels };
  };
  return page.evaluate(measure, [screenshot, colour]).finally(() => page.close());
}
