import { nameOf, ownerChainOf } from "../locate/fibers.js";
import { FIELD, isInField, typedValuesIn } from "../page/text.js";
import { summarizeProps } from "./summarize-props.js";

type Props = Record<string, unknown>;

interface VueInstance {
  type: { name?: string; __name?: string };
  props: Props;
  parent: VueInstance | null;
}

/** The props of the named React or Vue component around an element. Svelte keeps none where a page can read them. */
export function propsOf(element: Element, component: string | undefined): Record<string, string> | undefined {
  const props = reactPropsOf(element, component) ?? vuePropsOf(element, component);
  const isUsersContent = isInField(element) && !element.matches(FIELD);
  return props && !isUsersContent ? summarizeProps(props, typedValuesIn(element.ownerDocument)) : undefined;
}

function reactPropsOf(element: Element, component: string | undefined): Props | undefined {
  const owners = ownerChainOf(element)
    .slice(1)
    .map(({ fiber }) => fiber);
  const owner = owners.find((each) => nameOf(each) === component);
  // A server component's record has `props`.
  return owner?.memoizedProps ?? (owner as { props?: Props } | undefined)?.props;
}

function vuePropsOf(element: Element, component: string | undefined): Props | undefined {
  let instance = (element as { __vueParentComponent?: VueInstance | null }).__vueParentComponent;
  while (instance && (instance.type.__name ?? instance.type.name) !== component) instance = instance.parent;
  return instance?.props;
}
