import { dim, join, lines, paint, type Text } from "./text.js";

/** Aligned columns. Free text belongs in the last, whose width does not matter. */
export function table(rows: Text[][], headings?: string[]): Text {
  const all = headings ? [headings.map((heading) => dim(heading.toUpperCase())), ...rows] : rows;
  const widths: number[] = [];
  for (const row of all) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, paint(cell).length);
  }
  const pad = (cell: Text, column: number): Text => [
    cell,
    " ".repeat((widths[column] ?? 0) - paint(cell).length),
  ];
  return lines(...all.map((row) => join([...row.slice(0, -1).map(pad), row.at(-1)], "  ")));
}

/** Names and their values. One with no value is left out. */
export function fields(values: Record<string, Text>): Text {
  return table(Object.entries(values).flatMap(([name, value]) => (value ? [[dim(name), value]] : [])));
}

export function indent(text: string, prefix = "  "): string {
  return text.trimEnd().replace(/^(?=.)/gm, prefix);
}

/** The start of a text, on one line. */
export function oneLine(text: string, width = 72): string {
  const characters = Array.from(
    text
      .slice(0, width * 8)
      .trim()
      .replace(/\s+/g, " "),
  );
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

const MAX_LISTED = 20;

/** One item a line, and a count in place of the tail of a long list. */
export function list<Item>(items: readonly Item[], show: (item: Item) => Text): Text {
  const more = items.length - MAX_LISTED;
  const shown = items.slice(0, MAX_LISTED).map((item) => ["  ", show(item)]);
  return items.length > 0 && lines(...shown, more > 0 && dim(`  and ${more} more`));
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["min", 60],
] as const;

export function age(time: string): string {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${Math.floor(seconds / unit[1])} ${unit[0]} ago` : "just now";
}

/** A program's output without the colours that it chose, which would otherwise be shown as noise. */
export function uncolored(output: string): string {
  // oxlint-disable-next-line no-control-regex
  return output.replace(/\u001b\[[\d;]*m/g, "");
}
