// What servers, clients and bindings are built from. An agent or a caller needs none of it.

export { activityMetadata } from "../activity.ts";
export { answering, QUESTION_ID, questionIdOf } from "../answering.ts";
export { ASIDE, PROGRESS } from "../asides.ts";
export { MEDIA_TYPE_SCHEMAS } from "../card-schemas.ts";
export { type ErrorSpec, errorTable, findErrorKind, reasonOf } from "../error-table.ts";
export { invalidParams } from "../errors.ts";
export { isStreaming } from "../operations.ts";
export { HINT_LENGTH, isSchemaPart, STRUCTURED_INPUT, tagOf, WRAPPED } from "../question.ts";
export { answeredQuestionOf, withoutReplyMark } from "../reply-mark.ts";
export * from "../validation/generated/readers.ts";
export { EXACT, isObject, type Reader } from "../validation/reader.ts";
export { validateInput, validateResponse } from "../validation/validate.ts";
export { EMPTIED, isWithdrawal, withdrawal } from "../withdrawal.ts";
export { type ErrorDetail, errorDetails } from "./error-details.ts";
export { FILES_EXTENSION } from "./files.ts";
export { ORDER_EXTENSION } from "./order.ts";
export { requestReaders, responseReaders } from "./readers.ts";
export { LONGEST_TIMER_MS } from "./timers.ts";
export { clientV1 } from "./v1.ts";
export { serverV1 } from "./v1-server.ts";
export * from "./version.ts";
