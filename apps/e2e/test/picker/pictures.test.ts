import { expect, test } from "vitest";
import { useStaticPages } from "./open.js";

const open = useStaticPages();

/** The picture's size, and its colours at some points, each rounded to the nearest of 0, 128 and 255. */
function look(page, src, ...points) {
  return page.evaluate(
    async ([src, points]) => {
      const picture = await createImageBitmap(await (await fetch(src)).blob());
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const colorAt = ([x, y]) =>
        [...context.getImageData(x, y, 1, 1).data]
          .slice(0, 3)
          .map((value) => Math.round(value / 127.5) * 127.5)
          .map(Math.round)
          .join();
      return { size: [picture.width, picture.height], colors: points.map(colorAt) };
    },
    [src, points],
  );
}

test("a translucent colour is drawn over what lies behind it", async () => {
  const { page, probe } = await open(`<style>
    button { width: 100px; height: 40px; border: 0; color: #fff; background: #000 }
    button:hover { background: color-mix(in oklab, #000 50%, transparent) }
  </style><div style="background:#00f"><button></button></div>`);
  expect((await look(page, (await probe.mark("button")).screenshot, [20, 20])).colors).toEqual(["0,0,128"]);
});

test("light text on a gradient is drawn on that gradient", async () => {
  const { page, probe } = await open(
    '<div style="background:linear-gradient(#00f,#00f);padding:40px"><h1 style="color:#fff;width:300px">Hi</h1></div>',
  );
  expect((await look(page, (await probe.mark("h1")).screenshot, [250, 10])).colors).toEqual(["0,0,255"]);
});

test("a bar of a chart, and an icon, keep the colours that CSS gives them", async () => {
  const { page, probe } =
    await open(`<style>:root { --bar: #f00 } rect { fill: var(--bar) } body { height: 3000px }</style>
    <svg width="400" height="200" style="margin-top:1200px"><g><rect id="bar" x="200" y="50" width="40" height="100"/></g></svg>
    <svg id="icon" width="24" height="24" style="color:#00f"><circle cx="12" cy="12" r="12" fill="currentColor"/></svg>`);
  const bar = await probe.mark("#bar");
  expect(await look(page, bar.screenshot, [36, 66], [4, 4])).toEqual({
    size: [72, 132],
    colors: ["255,0,0", "255,255,255"],
  });
  expect((await look(page, (await probe.mark("#icon")).screenshot, [12, 12])).colors).toEqual(["0,0,255"]);
});

test("the viewport's picture shows a scrolled page as it is, with its marks numbered and its fields empty", async () => {
  const { page, probe } =
    await open(`<body style="margin:0"><header style="position:sticky;top:0;height:50px;background:#00f"></header>
    <aside style="position:fixed;left:0;bottom:0;width:50px;height:50px;background:#0f0"></aside>
    <p id="top">Top</p><div style="height:1000px"><b>Out of view</b></div>
    <p id="it" style="width:200px;height:100px;margin:0 300px;background:#000"></p>
    <input style="font-size:60px" value="█████"><div style="height:2000px"></div>`);
  await probe.mark("#top");
  await page.evaluate(() => scrollTo(0, 800));
  await probe.mark("#it");
  await page.getByRole("button", { name: "Mark 2" }).waitFor();
  await probe.tell({ type: "take-overview", request: 7 });
  await expect
    .poll(() => probe.heard.at(-1))
    .toMatchObject({ type: "overview", request: 7, image: { marks: [2] } });

  const { mimeType, data } = probe.heard.at(-1).image;
  const [it, field] = [await page.locator("#it").boundingBox(), await page.locator("input").boundingBox()];
  const points = [
    [600, 25],
    [25, 695],
    [400, it.y + 50],
    [300, it.y - 19],
    [field.x + 30, field.y + 35],
  ];
  expect(await look(page, `data:${mimeType};base64,${data}`, ...points)).toEqual({
    size: [1280, 720],
    colors: ["0,0,255", "0,255,0", "0,0,0", "255,0,128", "255,255,255"],
  });
});
