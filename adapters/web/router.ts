export interface RouteMatch {
  /** The path below `routes/`, without its ending. */
  file: string;
  params: Record<string, string>;
}

/** `[name]` takes one segment, `(group)` adds none, `index` is its folder, and `_name` is no route. */
export function createRouter(files: readonly string[]): (pathname: string) => RouteMatch | null {
  const routes = files
    .filter((file) => !/(^|\/)_[^/]*$/.test(file))
    .map((file) => ({ file, pattern: urlSegments(file) }))
    .sort((a, b) => specificity(a.pattern).localeCompare(specificity(b.pattern)));

  return (pathname) => {
    const segments = decodedSegments(pathname);
    for (const { file, pattern } of routes) {
      const params = segments && matchSegments(pattern, segments);
      if (params) return { file, params };
    }
    return null;
  };
}

function urlSegments(file: string): string[] {
  return file.replace(/(^|\/)index$/, "").split("/").filter((segment) =>
    segment !== "" && !segment.startsWith("(")
  );
}

/** The special files called `name` that cover `file`, outermost first. */
export function coveringFiles(file: string, name: string): string[] {
  const folders = file.split("/").slice(0, -1);
  return Array.from(
    { length: folders.length + 1 },
    (_, depth) => [...folders.slice(0, depth), name].join("/"),
  );
}

/** Sorts a fixed segment before a parameter in the same place. */
function specificity(pattern: string[]): string {
  return pattern.map((segment) => segment.startsWith("[") ? "1" : "0").join("");
}

function decodedSegments(pathname: string): string[] | null {
  try {
    return pathname.split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return null;
  }
}

function matchSegments(pattern: string[], segments: string[]): Record<string, string> | null {
  if (pattern.length !== segments.length) return null;
  const params: Record<string, string> = {};
  for (const [index, segment] of segments.entries()) {
    const expected = pattern[index] ?? "";
    if (expected.startsWith("[")) params[expected.slice(1, -1)] = segment;
    else if (expected !== segment) return null;
  }
  return params;
}
