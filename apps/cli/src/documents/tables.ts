import {
  type Document,
  isHawserError,
  type LanguageModel,
  type MessageInput,
  messageOf,
  type Retriever,
  type RunContext,
  runnable,
  tableTools,
  wholeTextOf,
} from "@hawser/core";
import { readTables, type TableOptions } from "@hawser/loaders";
import { SqliteTables } from "@hawser/sqlite";
import { countFlag, type Flags, listFlag, UsageError } from "../flags.ts";
import { note } from "../terminal/output.ts";
import { inFlagTerms } from "./folder.ts";

const ATTEMPTS = 2;
/** A question is taken to be about a table if one of this many best passages is from it. */
const LEADING = 2;
const ROWS_ALONE = "Only the rows that match the question are read, so a total or a count may be incomplete.";

function oneOf<Choice extends string>(
  name: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((other) => other === value);
  if (value === undefined || choice) return choice;
  throw new UsageError(
    `--${name} takes ${choices.map((other) => `"${other}"`).join(" or ")}, not "${value}".`,
  );
}

/** How the flags say that tables are to be read. */
export function tableOptions(flags: Flags): TableOptions {
  return {
    encoding: flags.encoding,
    decimal: oneOf("decimal", flags.decimal, [".", ","]),
    dateOrder: oneOf("date-order", flags["date-order"], ["dmy", "mdy", "ymd"]),
    headerRow: flags["header-row"] === "0" ? 0 : countFlag("header-row", flags["header-row"]),
    skipRows: listFlag(flags["skip-rows"])?.flatMap((row) => countFlag("skip-rows", row) ?? []),
    textColumns: listFlag(flags["text-columns"]),
    onWarning: (message) => note(inFlagTerms(message)),
  };
}

/** Has the model write a query, and again if it fails. It gives nothing if the model sees no use for one. */
async function query(source: SqliteTables, question: string, model: LanguageModel, context: RunContext) {
  const [schema, select] = tableTools(source);
  const messages: MessageInput[] = [
    `${await schema.invoke("*", context)}\n\nQuestion: ${question}\n\n` +
      "Write one SQLite SELECT statement that answers the question. A total is a SUM. " +
      "Reply with the SQL only, or with NONE if these tables cannot answer it.",
  ];
  for (let attempt = 1; ; attempt++) {
    const reply = wholeTextOf(await model.invoke(messages, context));
    const sql = (/```(?:\w*\n)?([^]*?)```/.exec(reply)?.[1] ?? reply).trim();
    if (!/\bselect\b/i.test(sql)) return undefined;
    try {
      return { sql: sql.replace(/\s*\n\s*/g, " "), result: await select.invoke(sql, context) };
    } catch (error) {
      if (attempt === ATTEMPTS || context.signal.aborted) throw error;
      messages.push(
        ["assistant", reply],
        `That failed: ${messageOf(error)}\nReply with the corrected SQL only.`,
      );
    }
  }
}

/** Where the best passages are rows of a table, puts first the result of a query over the whole of it. */
export function withTableQueries(
  retriever: Retriever,
  model: LanguageModel,
  options: TableOptions,
): Retriever {
  return runnable(async function tableQueries(question: string, context): Promise<Document[]> {
    const passages = await retriever.invoke(question, context);
    const isRows = ({ metadata }: Document) => metadata.format === "csv" || metadata.format === "xlsx";
    if (!passages.slice(0, LEADING).some(isRows)) return passages;
    const files = [...new Set(passages.filter(isRows).map(({ metadata }) => String(metadata.source)))];
    let source: SqliteTables | undefined;
    try {
      source = await SqliteTables.fromTables(
        (await Promise.all(files.map((file) => readTables(file, options)))).flat(),
      );
      const found = await query(source, question, model, context);
      if (!found) return passages;
      const metadata = { source: `${files.join(" and ")}, query: ${found.sql}` };
      const pageContent = `A query over the whole table, for "${question}"\n${found.result}`;
      // A model would add up the few rows that matched, and take that for the total.
      return [{ pageContent, metadata }, ...passages.filter((passage) => !isRows(passage))];
    } catch (error) {
      if (context.signal.aborted || !isHawserError(error) || "retryable" in error) throw error;
      note(`The table could not be queried. ${inFlagTerms(messageOf(error))} ${ROWS_ALONE}`);
      return passages;
    } finally {
      source?.close();
    }
  });
}
