import { afterEach, expect, test, vi } from "vitest";
import { currentApp, withoutSecrets } from "../../src/page/conditions.js";

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["/cb?code=abc&state=1", "/cb?code=…&state=1"],
  ["/cb#access_token=abc&expires=9", "/cb#access_token=…&expires=9"],
  ["/a.png?X-Amz-Signature=abc", "/a.png?X-Amz-Signature=…"],
  ["/keys?tab=2", "/keys?tab=2"],
])("credentials are hidden in %s", (url, expected) => {
  expect(withoutSecrets(url)).toBe(expected);
});

test.each([
  ["http://app.test/plans?tab=2#faq", "http://app.test/plans?tab=2", "/plans"],
  ["http://app.test/#/users/7?token=abc", "http://app.test/#/users/7", "/#/users/7"],
  ["http://app.test/#!/users", "http://app.test/#!/users", "/#!/users"],
])("the address and route of %s", (href, url, route) => {
  vi.stubGlobal("location", new URL(href));
  expect(currentApp()).toEqual({ url, route });
});
