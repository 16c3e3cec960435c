export type Edges = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

export function hasPoint({ left, right, top, bottom }: Edges, x: number, y: number): boolean {
  return left <= x && x < right && top <= y && y < bottom;
}

export function encloses(outer: Edges, inner: Edges): boolean {
  return (
    outer.left <= inner.left &&
    inner.right <= outer.right &&
    outer.top <= inner.top &&
    inner.bottom <= outer.bottom
  );
}

export function overlaps(a: Edges, b: Edges): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
