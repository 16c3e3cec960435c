import { expect, test } from "vitest";
import { HtmlEditor } from "../../src/gateway/html-editor.js";

const TAG = "<script></script>";

function edit(chunks: Buffer[], isSurelyDocument = false) {
  const editor = new HtmlEditor(TAG, { nonce: "n", panelOrigin: "http://d" }, isSurelyDocument);
  return Buffer.concat([
    ...chunks.map((chunk) => editor.edit(chunk, false)),
    editor.edit(Buffer.alloc(0), true),
  ]);
}

// `@` marks where the tag belongs.
test.each([
  [
    "a whole page",
    '<!DOCTYPE html>\r\n<html lang="ja" data-x="a>b">\n<head>@<title>日本語</title></head><body></body>',
  ],
  [
    "a byte-order mark and a comment",
    "\uFEFF<!-- <head> --><!doctype html><html><head>@<meta charset=utf-8>",
  ],
  ["no head", "<!doctype html>@<header>Hello</header>"],
  ["only a doctype", "<!doctype html>@"],
  ["a fragment", "<li>One</li>"],
  [
    "a policy that is only quoted",
    `<!doctype html>@<body><meta http-equiv="Content-Security-Policy" content="img-src a">`,
  ],
])("%s gives the same bytes wherever it is cut", (_, marked) => {
  const page = Buffer.from(marked.replace("@", ""));
  for (let cut = 0; cut <= page.length; cut++) {
    expect(edit([page.subarray(0, cut), page.subarray(cut)]).toString()).toBe(marked.replace("@", TAG));
  }
});

test("widens a policy in the head, even one byte at a time", () => {
  const page = Buffer.from(
    `<html><meta content="frame-src &#39;none&#39;" http-equiv=Content-Security-Policy><body>`,
  );
  expect(edit([...page].map((byte) => Buffer.of(byte))).toString()).toBe(
    `<html>${TAG}<meta content="frame-src http://d" http-equiv=Content-Security-Policy><body>`,
  );
});

test("adds the tag to a bare page that the browser navigates to, but not to UTF-16", () => {
  expect(edit([Buffer.from("<h1>Hi</h1>")], true).toString()).toBe(`${TAG}<h1>Hi</h1>`);
  const wide = Buffer.from("\uFEFF<h1>Hi</h1>", "utf16le");
  expect(edit([wide.subarray(0, 1), wide.subarray(1)], true)).toEqual(wide);
});
