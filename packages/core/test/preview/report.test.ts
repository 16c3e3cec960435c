import { expect, test } from "vitest";
import { Pictures } from "../../src/preview/headless/pictures.js";
import { endsLogin, isGraphqlRead } from "../../src/preview/headless/request-rules.js";
import { UsersView } from "../../src/preview/headless/users-view.js";
import { takePictures } from "../../src/preview/report/capture.js";
import { findDifferences } from "../../src/preview/report/differences.js";
import { headlineOf } from "../../src/preview/report/headline.js";
import { addImageHashes } from "../../src/preview/report/images.js";
import { ReportJobs } from "../../src/preview/report/report-jobs.js";
import { RouteList } from "../../src/preview/report/routes.js";

/** A list whose rows each hold a label. `firstLine` moves every stamp. */
function listOf(labels: string[], firstLine = 1) {
  const node = (parent, tag, text = "") => ({
    parent,
    tag,
    stamp: `a.html:${firstLine + parent}:0`,
    text,
    attrs: {},
    style: 0,
    size: [9, 9],
  });
  const rows = labels.flatMap((label, index) => [node(0, "li"), node(1 + 2 * index, "b", label)]);
  return { route: "/", title: "", nodes: [node(-1, "ul"), ...rows], styles: [{}], cutOff: [], links: [] };
}

test.each([3, 40, 3000])("one row more or less among %i is one difference, wherever it is", (count) => {
  const labels = Array.from({ length: count }, (_, index) => `Row ${index}.`);
  for (const at of [0, 1, count - 1]) {
    const fewer = listOf(labels.toSpliced(at, 1), 7);
    expect(findDifferences(fewer, listOf(labels))).toMatchObject([{ what: "added", after: 1 + 2 * at }]);
    expect(findDifferences(listOf(labels), fewer)).toMatchObject([{ what: "removed", before: 1 + 2 * at }]);
  }
});

test("the size that a script gives a canvas is no change, and that of its box is one", () => {
  const chart = (height, boxStyle = 0) => {
    const page = listOf(["Sales"]);
    const [, box, canvas] = page.nodes;
    Object.assign(box, { size: [9, height], style: boxStyle });
    Object.assign(canvas, { tag: "canvas", size: [9, height], style: 1 });
    return { ...page, styles: [{}, { height: `${height}px` }, { height: "20rem" }] };
  };
  expect(findDifferences(chart(326), chart(230))).toEqual([]);
  expect(findDifferences(chart(326), chart(230, 2))).toMatchObject([{ what: "height", after: 1 }]);
});

test("rows that have all changed are matched in order", () => {
  const rows = (word) => listOf(Array.from({ length: 2000 }, (_, index) => `${word} ${index}`));
  const found = findDifferences(rows("Old"), rows("New"));
  expect(found.filter(({ from, to }) => from.slice(3) === to.slice(3))).toHaveLength(2000);
});

test("a report opens one route of a kind, no file, and none that logs out", () => {
  const list = new RouteList([], []);
  const links = [
    "/",
    "/index.html",
    "/users/1",
    "/users/22",
    "/users/1/edit",
    "/a.pdf",
    "/auth/sign-out",
    "//elsewhere",
    "/about.html",
  ];
  expect(list.addLinks(links)).toEqual(["/", "/users/1", "/users/1/edit", "/about.html"]);
  list.addLinks(Array.from({ length: 20 }, (_, index) => `/page-${index}`));
  expect([list.routes.length, [...list.leftOut]]).toEqual([
    20,
    ["/page-16", "/page-17", "/page-18", "/page-19"],
  ]);
});

test("a dot makes no route a file, and a marked route is always opened", () => {
  const list = new RouteList(["/files/a.pdf", "/settings/refresh?tab=1"], ["/repo/a.json", "/logout"]);
  list.addLinks(["/users/john.doe", "/docs/v1.10", "/b.pdf"]);
  expect(list.routes).toEqual([
    "/files/a.pdf",
    "/settings/refresh?tab=1",
    "/repo/a.json",
    "/users/john.doe",
    "/docs/v1.10",
  ]);
  expect(headlineOf({ pages: [], unchecked: [] }, "/")).toBe("No page was checked.");
});

test.each([
  ["/settings?tab=a%20b&token=…", "/settings", "/settings?tab=a%20b"],
  ["/?path=/story/button#/docs", "/#/docs", "/?path=/story/button#/docs"],
  ["/cb?code=…", "/cb", "/cb"],
])("the marked page %s keeps its query, less what is masked, and counts once", (url, route, opened) => {
  const bundle = { app: { url: `http://app.test${url}`, route }, elements: [{ route }, { route: "/other" }] };
  const { routes } = new UsersView({ url: "http://app.test/" }, bundle);
  expect(new RouteList(routes, [route]).routes).toEqual([opened, "/other"]);
});

test("a report is made anew for a visited route that it has not opened", async () => {
  const jobs = new ReportJobs();
  let made = 0;
  const report = (...visited: string[]) => {
    const list = new RouteList(["/"], visited);
    return jobs.get("run", { key: "same", list }, async () => {
      list.addLinks(["/linked"]);
      return ++made;
    });
  };
  expect([await report(), await report("/linked"), await report("/new", "/linked")]).toEqual([1, 1, 2]);
});

test("every marked route is opened, and a report that lacks one is made anew", async () => {
  expect(new RouteList(["/post/1", "/post/2"], ["/post/3"]).routes).toEqual(["/post/1", "/post/2"]);
  const jobs = new ReportJobs();
  let made = 0;
  const report = (...marked: string[]) =>
    jobs.get("run", { key: "same", list: new RouteList(marked, []) }, async () => ++made);
  expect([await report("/post/1"), await report("/post/1", "/post/2"), await report("/post/2")]).toEqual([
    1, 2, 2,
  ]);
});

test("a background counts by its file's content, and not by a date or an id in its address", () => {
  const page = (url: string, hash: string, id: string) => {
    const reading = {
      ...listOf([]),
      styles: [{ "background-image": `url("${url}")`, "clip-path": `url("#${id}")` }],
    };
    addImageHashes(reading, new Map([[url, hash]]));
    return reading;
  };
  const old = page("/a.png", "1", "r1");
  expect(findDifferences(old, page("/a.png?t=17", "1", "r2"))).toEqual([]);
  expect(findDifferences(old, page("/a.png", "2", "r1"))).toMatchObject([{ what: "background-image file" }]);
  expect(findDifferences(old, page("/b.png", "2", "r1"))).toMatchObject([{ what: "background-image" }]);
});

test("a large report stops taking pictures before it would push out its first", async () => {
  const pictures = new Pictures();
  const screenshot = "x".repeat(2 ** 20);
  const tab = { ask: async () => [{}], screenshot: async () => screenshot };
  const parts = [];
  for (const share of [pictures.share(), pictures.share()])
    for (let page = 0; page < 40; page++) parts.push(...(await takePictures(tab, [0], share)).values());
  expect(parts.map(({ pictureId }) => pictures.get(pictureId).length)).toEqual(Array(24).fill(2 ** 20));
});

test("what ends a login is told from modules of a like name", () => {
  const ending = [
    "/logout",
    "/users/sign_out",
    "/api/token/refresh/",
    "/wp-login.php?action=logout&x=1",
    "/logout.php",
  ];
  const others = ["/@react-refresh", "/src/logout.tsx", "/src/sign-out-dialog.tsx", "/blog/outlook"];
  expect([...ending, ...others].filter(endsLogin)).toEqual(ending);
});

test("only a GraphQL body that can be seen to read is let through", () => {
  const reads = [
    { query: "{ me { id } }" },
    [{ query: "query A { a }" }, { query: "fragment F on T { a } query { ...F }" }],
  ];
  const others = [
    { query: "mutation { drop }" },
    [{ query: "{ a }" }, { id: 1 }],
    { query: "shoes" },
    { query: "DELETE FROM t" },
    [],
    null,
  ];
  expect([...reads, ...others].filter((body) => isGraphqlRead(JSON.stringify(body)))).toEqual(reads);
});
