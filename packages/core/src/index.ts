export type * from "./callbacks/events.ts";
export { addGlobalListener, setDebug } from "./callbacks/global.ts";
export * from "./callbacks/traceable.ts";
export * from "./callbacks/verbose.ts";
export * from "./chains/conversation-chain.ts";
export * from "./chains/llm-chain.ts";
export type * from "./documents/document.ts";
export * from "./embeddings/embeddings.ts";
export * from "./errors.ts";
export { copyJson, type DeepPartial, isRecord, type Json, nestsDeeperThan } from "./json.ts";
export * from "./memory/history.ts";
export * from "./memory/long-term.ts";
export * from "./memory/memory.ts";
export * from "./memory/summary.ts";
export { ConversationTokenBufferMemory, type TokenBudget, trimMessages } from "./memory/token-buffer.ts";
export * from "./messages/message.ts";
export { toMessage, toMessages } from "./messages/normalize.ts";
export * from "./messages/repair.ts";
export * from "./messages/text.ts";
export * from "./messages/tokens.ts";
export * from "./messages/usage.ts";
export * from "./models/cache.ts";
export * from "./models/chat-model.ts";
export type * from "./models/contract.ts";
export * from "./models/errors.ts";
export * from "./models/rate-limiter.ts";
export { toModelRequest } from "./models/request.ts";
export { retryDelay } from "./models/retry.ts";
export type { StructuredOutputOptions } from "./models/structured-output.ts";
export { overlapWith, StopFilter } from "./models/text-filters.ts";
export * from "./parsers/json/extract.ts";
export * from "./parsers/json/parser.ts";
export * from "./parsers/json/partial.ts";
export * from "./parsers/json/scanner.ts";
export * from "./parsers/list.ts";
export { OutputParser } from "./parsers/parser.ts";
export * from "./parsers/reply-text.ts";
export * from "./parsers/string.ts";
export * from "./prompts/chat.ts";
export * from "./prompts/example-selector.ts";
export * from "./prompts/few-shot.ts";
export * from "./prompts/prompt.ts";
export * from "./prompts/string.ts";
export {
  escapeTemplate,
  type TemplateValue,
  type TemplateValues,
  type VariablesOf,
} from "./prompts/template.ts";
export { ambientRun, withAmbientRun } from "./runnable/ambient.ts";
export * from "./runnable/cancellation.ts";
export { invokeStep, runAll, runStep } from "./runnable/lifecycle.ts";
export type * from "./runnable/run.ts";
export { newRunId } from "./runnable/run-id.ts";
export * from "./runnable/runnable.ts";
export * from "./runnable/semaphore.ts";
export * from "./runnable/stream.ts";
export * from "./schema/schema.ts";
export * from "./stores/file-fault.ts";
export * from "./stores/in-memory.ts";
export * from "./stores/lock.ts";
export * from "./stores/records.ts";
export type * from "./stores/store.ts";
export {
  type AsToolOptions,
  runnableTool,
  type Tool,
  tool,
  type ToolCallInfo,
  type ToolContext,
  type ToolOptions,
  type ToolSettings,
} from "./tools/tool.ts";
export * from "./tools/tables.ts";
export * from "./vectors/index.ts";
