export { instantsIn } from "./call.ts";
export { idOf, takesQuery, WHO_MAY_CALL } from "./description.ts";
export { API_PREFIX, type Endpoint, type Presenting } from "./endpoint.ts";
export {
  endpointAt,
  ENDPOINTS,
  HISTORY,
  presentScoredTrip,
  presentTrip,
  subjectsFor,
} from "./endpoints/mod.ts";
export { curlExample } from "./example.ts";
export { answerRows, type FieldRow, inputRows } from "./field-rows.ts";
export { openApiDocument } from "./openapi.ts";
export { createApi } from "./routing.ts";
