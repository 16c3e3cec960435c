import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Output } from "./output.js";

/** Parsing takes more than linear time on some texts, and a stream parses its text again and again. */
const PARSED_CHARS = 30_000;

/** Tokens become elements here, and never HTML, so an agent's text can neither run nor fetch anything. */
export function Markdown({ text }: { text: string }): VNode {
  const content = useMemo(() => (text.length <= PARSED_CHARS ? parse(text) : undefined), [text]);
  return <div class="prose">{content ?? <Output value={text} />}</div>;
}

function parse(text: string): ComponentChildren {
  try {
    return draw(Lexer.lex(text, { gfm: true, breaks: true }));
  } catch {
    // Nested deeper than the stack allows.
    return undefined;
  }
}

function draw(tokens: Token[], depth = 0): ComponentChildren {
  return tokens.map((token) => (depth > 20 ? token.raw : drawToken(token as MarkedToken, depth + 1)));
}

function drawToken(token: MarkedToken, depth: number): ComponentChildren {
  const inside = "tokens" in token && token.tokens ? draw(token.tokens, depth) : undefined;
  switch (token.type) {
    case "paragraph":
      return <p>{inside}</p>;
    case "heading":
      return <p class="strong">{inside}</p>;
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return <token.type>{inside}</token.type>;
    case "list":
      return token.ordered ? (
        <ol start={Number(token.start)}>{draw(token.items, depth)}</ol>
      ) : (
        <ul>{draw(token.items, depth)}</ul>
      );
    case "list_item":
      return <li>{inside}</li>;
    case "link":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} title={token.href} target="_blank" rel="noreferrer">
          {inside}
        </a>
      ) : (
        inside
      );
    case "code":
      return <Output value={token.text} />;
    case "codespan":
      return <code>{token.text}</code>;
    case "table":
      return drawTable(token, depth);
    case "br":
    case "hr":
      return <token.type />;
    case "text":
    case "escape":
      return inside ?? token.text;
    default:
      return token.raw;
  }
}

function drawTable({ header, rows }: Tokens.Table, depth: number): VNode {
  return (
    <table>
      {[header, ...rows].map((cells) => (
        <tr>
          {cells.map((cell) =>
            cell.header ? <th>{draw(cell.tokens, depth)}</th> : <td>{draw(cell.tokens, depth)}</td>,
          )}
        </tr>
      ))}
    </table>
  );
}
