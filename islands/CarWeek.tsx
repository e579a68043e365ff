import type { ReactElement } from "react";
import { DayList } from "./car-week/DayList.tsx";
import { Grid, type SortLink } from "./car-week/Grid.tsx";
import { useKeptFocus } from "./car-week/use-kept-focus.ts";
import { useLiveWeek } from "./car-week/use-live-week.ts";
import type { WeekProps } from "./car-week/view.ts";

/** All of it is links, which work without a script. The island adds dragging, the arrow keys and others' changes. */
export default function CarWeek({ sorts, ...props }: WeekProps & { sorts: SortLink[] }): ReactElement {
  const week = useLiveWeek(props.week, props.address);
  useKeptFocus(week);
  return (
    <>
      <Grid {...props} week={week} sorts={sorts} />
      <DayList {...props} week={week} />
    </>
  );
}
