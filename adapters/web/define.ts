import type { ComponentType, VNode } from "preact";

export interface Context<State> {
  req: Request;
  url: URL;
  params: Record<string, string>;
  /** Made for each request, and shared by its middleware, handler and components. */
  state: State;
  /** In `_error`: what was thrown. */
  error: unknown;
  /** In `_middleware`: runs the rest of the chain. */
  next(): Promise<Response>;
}

export interface PageResult<Data> {
  data: Data;
  init: ResponseInit;
}

type Awaitable<T> = T | Promise<T>;

export type Handler<State, Data = unknown> = (ctx: Context<State>) => Awaitable<Response | PageResult<Data>>;
export type Handlers<State, Data = unknown> = Partial<Record<"GET" | "POST", Handler<State, Data>>>;
export type Middleware<State> = (ctx: Context<State>) => Awaitable<Response>;

export type PageProps<State, Data> = Omit<Context<State>, "next"> & { data: Data };
export type LayoutProps<State> = PageProps<State, unknown> & { Component: ComponentType };

export class HttpError extends Error {
  override name = "HttpError";

  constructor(readonly status: number, options?: ErrorOptions) {
    super(`HTTP status ${status}`, options);
  }
}

/** Renders the route's component with `data`. */
export function page<Data>(data: Data, init: ResponseInit = {}): PageResult<Data> {
  return { data, init };
}

export function seeOther(location: string, headers: Record<string, string> = {}): Response {
  return new Response(null, { status: 303, headers: { ...headers, location } });
}

interface Define<State> {
  handlers<Data = never>(handlers: Handlers<State, Data>): Handlers<State, Data>;
  page<Data = undefined>(
    render: (props: PageProps<State, Data>) => VNode,
  ): ComponentType<PageProps<State, Data>>;
  layout(render: (props: LayoutProps<State>) => VNode): ComponentType<LayoutProps<State>>;
  middleware(middleware: Middleware<State>): Middleware<State>;
}

/** Gives a route's exports their types, and does nothing else. */
export function createDefine<State>(): Define<State> {
  const same = <T>(value: T): T => value;
  return { handlers: same, page: same, layout: same, middleware: same };
}
