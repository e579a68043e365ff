/** The unit list's filter, which a bulk task over "all of these" takes too. */
export function unitFilterOf(
  { searchParams }: URL,
): Record<"search" | "departmentId" | "tagId" | "archived", string | null> {
  return {
    search: searchParams.get("q"),
    departmentId: searchParams.get("departmentId"),
    tagId: searchParams.get("tagId"),
    archived: searchParams.get("archived"),
  };
}
