import { expect, test } from "vitest";
import { summarizeProps } from "../../src/describe/summarize-props.js";

test("props are short, and an object shows only its keys", () => {
  const props = {
    onClick() {},
    variant: "outline",
    count: 3,
    open: false,
    dataKey: "total",
    rows: [1, 2],
    user: { name: "Ann", plan: "pro" },
    icon: { $$typeof: Symbol.for("react.element") },
    title: "word ".repeat(40),
    children: "Buy",
    className: "p-4",
    missing: undefined,
  };
  expect(summarizeProps(props, [])).toEqual({
    variant: '"outline"',
    count: "3",
    open: "false",
    dataKey: '"total"',
    rows: "array of 2",
    user: "{ name, plan }",
    icon: "element",
    title: `"${"word ".repeat(12)}…"`,
    onClick: "function",
  });
});

test.each([
  [{ apiKey: "short" }],
  [{ accessToken: "short" }],
  [{ password: "short" }],
  [{ defaultValue: "short" }],
  [{ id: "sk_live_51Habc0123456789abcdef" }],
  [{ to: "ann@example.com" }],
  [{ db: "postgres://ann:short@db/app" }],
  [{ heading: "Results for my query" }],
  [{ age: 42 }],
])("%j is hidden", (props) => {
  expect(Object.values(summarizeProps(props, ["my query", "42"]))).toEqual(["(hidden)"]);
});

test("a credential in an address is dropped", () => {
  expect(summarizeProps({ href: "/cb?code=abc" }, [])).toEqual({ href: '"/cb?code=…"' });
});
