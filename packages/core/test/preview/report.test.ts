import { expect, test } from "vitest";
import { endsLogin, isGraphqlRead } from "../../src/preview/headless/request-rules.js";
import { findDifferences } from "../../src/preview/report/differences.js";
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

test("rows that have all changed are matched in order", () => {
  const rows = (word) => listOf(Array.from({ length: 2000 }, (_, index) => `${word} ${index}`));
  const found = findDifferences(rows("Old"), rows("New"));
  expect(found.filter(({ from, to }) => from.slice(3) === to.slice(3))).toHaveLength(2000);
});

test("a report opens one route of a kind, no file, and none that logs out", () => {
  const list = new RouteList();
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
  expect(list.add(links)).toEqual(["/", "/users/1", "/users/1/edit", "/about.html"]);
  list.add(Array.from({ length: 20 }, (_, index) => `/page-${index}`));
  expect([list.routes.length, [...list.leftOut]]).toEqual([
    20,
    ["/page-16", "/page-17", "/page-18", "/page-19"],
  ]);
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
