import { type ComponentType, createContext, h, options, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { renderToString } from "preact-render-to-string";
import type { Assets } from "./assets.ts";

interface Rendering {
  assets: Assets;
  /** The islands met so far. Null inside an island, where another is an ordinary component. */
  used: Set<string> | null;
}

const RenderingContext = createContext<Rendering | null>(null);

// Preact has one hook for the whole process, so the table behind it is the process's too.
const wrappers = new WeakMap<object, ComponentType>();
const earlierHook = options.vnode;
options.vnode = (vnode) => {
  if (typeof vnode.type === "function") vnode.type = wrappers.get(vnode.type) ?? vnode.type;
  earlierHook?.(vnode);
};

/** From now on these components render with the markers and props that the browser hydrates from. */
export function registerIslands(islands: Record<string, { default: unknown }>): void {
  for (const [name, module] of Object.entries(islands)) {
    const component = module.default as (props: object) => VNode;
    const Plain = (props: object): VNode => component(props);
    wrappers.set(component, (props) => <IslandRoot name={name} props={props}>{h(Plain, props)}</IslandRoot>);
  }
}

/** A page without islands gets no script. */
export function renderDocument(document: VNode, assets: Assets): string {
  const used = new Set<string>();
  const html = renderToString(
    <RenderingContext.Provider value={{ assets, used }}>{document}</RenderingContext.Provider>,
  );
  if (used.size === 0) return `<!DOCTYPE html>${html}`;
  const scripts = renderToString(
    <>
      {assets.preloadsOf([...used]).map((href) => <link key={href} rel="modulepreload" href={href} />)}
      <script type="module" src={assets.url("hydrate.js")} />
    </>,
  );
  return `<!DOCTYPE html>${html.replace("</head>", () => `${scripts}</head>`)}`;
}

/** The hashed address of a file in `static/`. For components that render on the server only. */
export function useAsset(name: string): string {
  const rendering = useContext(RenderingContext);
  if (!rendering) throw new Error(`The asset "${name}" was asked for outside a page.`);
  return rendering.assets.url(name);
}

function IslandRoot(
  { name, props, children }: { name: string; props: object; children: VNode<object> },
): VNode<object> {
  const rendering = useContext(RenderingContext);
  if (!rendering?.used) return children;
  rendering.used.add(name);
  // With "<" escaped, no text in the props can end the script element.
  const json = JSON.stringify(props).replaceAll("<", "\\u003c");
  return (
    <>
      <div data-island={rendering.assets.url(`${name}.js`)}>
        <RenderingContext.Provider value={{ ...rendering, used: null }}>{children}</RenderingContext.Provider>
      </div>
      {h("script", { type: "application/json", dangerouslySetInnerHTML: { __html: json } })}
    </>
  );
}
