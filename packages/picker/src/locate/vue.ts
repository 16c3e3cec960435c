import type { PickerConfig } from "@clicksmith/protocol";
import { lineageOf } from "../page/tree.js";
import { repoFile } from "./paths.js";
import { type Place, parseStamp, stampOf, type Trace, type TraceStep } from "./trace.js";

interface Instance {
  type: { name?: string; __name?: string; __file?: string };
  vnode: VNode;
  parent: Instance | null;
}

interface VNode {
  props: { ref_key?: unknown } | null;
  /** The instance whose template wrote it. For a slot's content that is not its parent. */
  ctx?: Instance | null;
}

type VueElement = Element & { __vnode?: VNode; __vueParentComponent?: Instance };

export function traceVue(element: VueElement, config: PickerConfig): Trace | undefined {
  // Vue writes a long static run as HTML, and those nodes have no record of their own.
  const nearest = (lineageOf(element) as VueElement[]).find((node) => node.__vueParentComponent);
  if (!nearest) return undefined;
  const stamp = stampOf(element) ?? parseStamp(element.__vnode?.props?.ref_key);
  if (!stamp && nearest !== element) return undefined;

  let instance = writerOf(element.__vnode, nearest.__vueParentComponent, stamp);
  const steps: TraceStep[] = [{ place: stamp ?? fileOf(instance, config) }];
  while (instance) {
    const { vnode, type, parent }: Instance = instance;
    const use = parseStamp(vnode.props?.ref_key);
    instance = writerOf(vnode, parent, use);
    steps.push({
      name: type.__name ?? type.name ?? /(\w+)\.vue$/.exec(type.__file ?? "")?.[1],
      place: use ?? fileOf(instance, config),
    });
  }
  return { framework: "vue", steps };
}

function writerOf(
  vnode: VNode | undefined,
  parent: Instance | null | undefined,
  stamp?: Place,
): Instance | undefined {
  for (let instance = parent; stamp && instance; instance = instance.parent) {
    if (instance.type.__file?.endsWith(`/${stamp.file}`)) return instance;
  }
  return vnode?.ctx ?? parent ?? undefined;
}

/** Without stamps, Vue knows the file and no more. */
function fileOf(instance: Instance | undefined, config: PickerConfig): Place | undefined {
  // Some libraries ship a bare file name.
  const file = instance?.type.__file?.includes("/") && repoFile(instance.type.__file, config);
  return file ? { file, line: 1, guess: true } : undefined;
}
