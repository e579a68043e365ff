import type { RefusalReason } from "@/domain/kernel/mod.ts";

export const STATUS_OF: Record<RefusalReason, number> = {
  unauthenticated: 401,
  forbidden: 403,
  notFound: 404,
  tooLarge: 413,
  invalid: 422,
  tooMany: 429,
};
