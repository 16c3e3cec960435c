import { describe, expect, test } from "vitest";
import { whyNotThePage } from "../../src/preview/report/capture.js";
import { findDifferences } from "../../src/preview/report/differences.js";
import { withoutNoise } from "../../src/preview/report/noise.js";
import { PageComparison } from "../../src/preview/report/page-comparison.js";

/** An element is `[tag, ...children]`, where a string is its text. Those of one tag come from one line. */
function pageOf(...body) {
  const nodes = [];
  function add([tag, ...children], parent) {
    const text = children.filter((child) => typeof child === "string").join("");
    const stamp = `${tag}.jsx:1:0`;
    const index = nodes.push({ parent, tag, stamp, text, attrs: {}, style: 0, size: [9, 9] }) - 1;
    for (const child of children.filter(Array.isArray)) add(child, index);
  }
  add(["html", ["body", ...body]], -1);
  return { route: "/", title: "", nodes, styles: [{}], cutOff: [], links: [] };
}

const stateOf = (more) => ({ reading: pageOf(["h1", "Hi"]), status: 200, faults: [], held: [], ...more });

describe("a page that is not the one asked for", () => {
  const landing = (route, to) =>
    whyNotThePage(route, stateOf({ reading: { ...pageOf(["h1", "Hi"]), route: to } }), false);
  const holding = (...held) => whyNotThePage("/", stateOf({ held }), false);

  test("is named wherever it leads", () => {
    expect(landing("/admin", "/")).toBe("It leads to /.");
    expect(landing("/admin", "/connexion")).toBe("It leads to /connexion.");
    expect(landing("/admin", "/login")).toBe("It leads to /login. Share your login to have it checked.");
  });

  test.each([
    ["/docs?tab=1", "/docs/"],
    ["/docs/index.html", "/docs"],
    ["/about.html", "/about"],
  ])("is not %s at %s", (route, to) => expect(landing(route, to)).toBeUndefined());

  test.each([
    "POST /api/orders",
    "POST https://api.test/rpc/analytics",
    "WebSocket /sync",
    "GET https://id.test/",
  ])("is named when %s was held back", (request) =>
    expect(holding("POST /cdn-cgi/rum", request)).toContain(request),
  );

  test("is not one that only reports a visit", () => {
    const requests = ["POST https://www.google-analytics.com/g/collect", "POST /_vercel/insights/view"];
    expect(holding(...requests, "WebSocket /__devtools")).toBeUndefined();
  });
});

describe("noise", () => {
  const changes = (first, after, second) =>
    withoutNoise(findDifferences(first, after), first, second).map(({ to }) => to);

  test("in one element hides no change to another from its line", () => {
    const page = (time, label) => pageOf(["b", time], ["b", label]);
    expect(changes(page("9:01", "Free"), page("9:02", "Trial"), page("9:03", "Free"))).toEqual(["Trial"]);
  });

  test("in one column hides no change to another", () => {
    const page = (time, plan) =>
      pageOf(...["Ada", "Bo", "Cy"].map((name) => ["tr", ["td", name], ["td", plan], ["td", time]]));
    expect(changes(page("9:01", "Free"), page("9:02", "Pro"), page("9:03", "Free"))).toEqual([
      "Pro",
      "Pro",
      "Pro",
    ]);
  });

  test("in one box's children hides no new child of another", () => {
    const page = (ads, ...more) => pageOf(["div", ...Array(ads).fill(["img"])], ["div", "Plans", ...more]);
    expect(changes(page(1), page(2, ["p", "New"]), page(3))).toEqual(["p"]);
  });

  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const WORDS = "abcdefghijkl".split("");
  const table = (values) =>
    pageOf(...values.map((value, row) => ["tr", ["td", `Row ${row}`], ["td", "-"], ["td", value]]));
  const shuffled = () =>
    WORDS.map((word) => [random(1e6), word])
      .sort(([a], [b]) => a - b)
      .map(([, word]) => word);

  test.each([
    ["one of two words", () => table(WORDS.map(() => WORDS[random(2)]))],
    ["one of four words", () => table(WORDS.map(() => WORDS[random(4)]))],
    ["one of many words", () => table(WORDS.map(() => WORDS[random(12)]))],
    ["a number", () => table([0, 1].map(() => `${random(10)} left`))],
    ["its place", () => pageOf(...shuffled().map((word) => ["li", ["b", word]]))],
  ])("raises no alarm where each row draws %s, though some draw the same twice", (_, load) => {
    for (let round = 0; round < 100; round++) {
      const [first, after, second] = [load(), load(), load()];
      const kindsIn = (found) => found.map(({ what }) => what.replace("removed", "added"));
      // Two loads that agree tell nothing.
      const seen = kindsIn(findDifferences(first, second));
      const left = kindsIn(withoutNoise(findDifferences(first, after), first, second));
      expect(left.filter((kind) => seen.includes(kind))).toEqual([]);
    }
  });
});

describe("a wrapper around the whole page", () => {
  const rows = (word = "Row") => Array.from({ length: 60 }, (_, index) => ["p", `${word} ${index}`]);
  const content = [
    ["h1", "Plans"],
    ["div", ...rows()],
  ];
  const plain = pageOf(["div", ...content]);

  test("is one change when it is renamed, and hides none inside", () => {
    expect(findDifferences(plain, pageOf(["main", ...content]))).toMatchObject([
      { what: "tag", from: "div", to: "main" },
    ]);
    const edited = pageOf(["main", content[0], ["div", ...rows().with(50, ["p", "Last"])]]);
    expect(findDifferences(plain, edited).map(({ to }) => to)).toEqual(["main", "Last"]);
  });

  test.each(["main", "div"])("is one change when a %s is added or removed", (tag) => {
    const wrapped = pageOf([tag, ["div", ...content]]);
    expect(findDifferences(plain, wrapped)).toMatchObject([{ what: "added", after: 2 }]);
    expect(findDifferences(wrapped, plain)).toMatchObject([{ what: "removed", before: 2 }]);
  });

  test("is told from a page that has lost its content", () => {
    for (const next of [pageOf(), pageOf(["main", ["div", ...rows("Frame")]])])
      expect(findDifferences(plain, next)).toMatchObject([{ what: "most" }]);
  });
});

test.each([
  ["Request failed with status code 404", "Request failed with status code 500", true],
  ["Could not load users: 404", "Could not load users: 500", true],
  ["9:01:07 GET /api/users 401 (12 ms)", "9:01:09 GET /api/users 403 (12 ms)", true],
  ["Minified React error #418", "Minified React error #423", true],
  ["NG0100: see the guide", "NG0200: see the guide", true],
  ["No answer from /api/v1/users", "No answer from /api/v2/users", true],
  ["9:01:07 status 404 after 404 ms", "9:01:09 status 404 after 500 ms", false],
  ["Failed: 404 ms", "Failed: 500 ms", false],
  ["Broken at localhost:4040/a.js:404:12", "Broken at localhost:5000/a.js:500:12", false],
  ["Job 404 of /users/401 is late", "Job 500 of /users/403 is late", false],
  ["Chart has no width: 412", "Chart has no width: 577", false],
])("after the console error %j, %j is new: %s", async (old, message, isNew) => {
  const logging = (text) => stateOf({ faults: [{ kind: "console", message: text }] });
  const page = new PageComparison(800, logging(old), undefined);
  await page.readAfter(undefined, logging(message), undefined);
  expect(page.result("/", new Set()).errors).toHaveLength(Number(isNew));
});
