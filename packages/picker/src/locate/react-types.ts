// What the picker reads of React's development build.

/** A fiber or, with `name`, `owner` and `debugStack`, React's record of a server component. */
export interface Fiber {
  /** A fiber has one, and a server component has none. */
  tag?: number;
  type?: Component | string | null;
  elementType?: unknown;
  memoizedProps?: Record<string, unknown> | null;
  stateNode?: { current?: Fiber } | null;
  return?: Fiber | null;
  child?: Fiber | null;
  sibling?: Fiber | null;
  alternate?: Fiber | null;
  _debugOwner?: Fiber | null;
  /** React 18 */
  _debugSource?: { fileName: string; lineNumber: number; columnNumber?: number } | null;
  /** React 19 */
  _debugStack?: Error | null;
  name?: string;
  owner?: Fiber | null;
  debugStack?: Error | null;
}

interface Component {
  displayName?: string;
  name?: string;
  render?: Component;
  type?: Component;
}

/** A React element. */
export interface ReactElementLike {
  type?: unknown;
  props?: Record<string, unknown> | null;
  _owner?: Fiber | null;
  _debugStack?: Error | null;
}
