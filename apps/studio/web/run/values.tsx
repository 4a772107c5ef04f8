import { type ReactNode, useState } from "react";
import { asText, count, size } from "../format.ts";

/** Whether `value` is an object with fields. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isMessage = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && typeof value.role === "string" && "content" in value;
const isDocument = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && typeof value.pageContent === "string";
const isFlat = (value: unknown) => typeof value !== "object" || value === null;

const MOST_CHARACTERS = 1_200;
const MOST_MESSAGES = 12;
/** Metadata by which splitters find a place, and which tells a reader nothing. */
const OFFSETS = ["marks", "start", "end"];

/** Text as it was written. A long one is folded. */
export function Text({ children: text, className = "" }: { children: string; className?: string }) {
  const [isOpen, setOpen] = useState(false);
  const isLong = text.length > MOST_CHARACTERS * 1.2;
  if (text === "")
    return (
      <div className="text muted">
        <i>Empty</i>
      </div>
    );
  return (
    <div className={`text ${className}`} dir="auto">
      {isLong && !isOpen ? `${text.slice(0, MOST_CHARACTERS).toWellFormed()}… ` : text}
      {isLong && (
        <button className="tag" onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Show less" : `Show all ${count(text.length)} characters`}
        </button>
      )}
    </div>
  );
}

/** A call of a tool. */
export function Call({ name, input }: { name: unknown; input: unknown }) {
  return (
    <div className="call">
      <span className="muted">Calls</span> <code>{asText(name)}</code>
      <Value value={input} />
    </div>
  );
}

function Part({ part }: { part: unknown }) {
  if (!isObject(part)) return <Value value={part} />;
  const { type, text, name, data, mediaType } = part;
  if (type === "text") return <Text>{asText(text)}</Text>;
  if (type === "reasoning")
    return (
      <details>
        <summary>Reasoning</summary>
        <Text className="muted">{asText(text)}</Text>
      </details>
    );
  if (type === "tool-call") return <Call name={name} input={part.invalid ?? part.input} />;
  if (type === "tool-result") {
    return (
      <div>
        <span className="muted small">
          <code>{asText(name)}</code> {part.isError ? "failed" : "returned"}
        </span>
        <Text className={part.isError ? "failed" : ""}>{asText(part.output)}</Text>
      </div>
    );
  }
  if (
    type === "image" &&
    typeof data === "string" &&
    /^image\/(?:png|jpeg|gif|webp)$/.test(asText(mediaType))
  )
    return <img alt="Sent to the model" src={`data:${asText(mediaType)};base64,${data}`} />;
  if ((type === "image" || type === "file") && typeof data === "string")
    return (
      <div className="text">
        <span className="muted">Attaches</span> {asText(part.filename)}{" "}
        <span className="muted small">
          {asText(mediaType)}, {size(data.length * 0.75)}
        </span>
      </div>
    );
  return <Value value={part} />;
}

function Message({ message: { role, content } }: { message: Record<string, unknown> }) {
  // An empty part only carries a provider's data.
  const parts = [content].flat().filter((part) => !isObject(part) || part.text !== "");
  return (
    <article className="message" data-role={asText(role)}>
      <h4>{asText(role)}</h4>
      <div>
        {parts.length === 0 && <Text>{""}</Text>}
        {parts.map((part, index) => (
          <Part key={index} part={part} />
        ))}
      </div>
    </article>
  );
}

function Messages({ messages }: { messages: Record<string, unknown>[] }) {
  const [isOpen, setOpen] = useState(false);
  const hidden = isOpen ? 0 : Math.max(0, messages.length - MOST_MESSAGES);
  return messages.map((message, index) => {
    if (index < 2 || index >= 2 + hidden) return <Message key={index} message={message} />;
    return (
      index === 2 && (
        <button key={index} className="more" onClick={() => setOpen(true)}>
          Show {count(hidden)} more
        </button>
      )
    );
  });
}

function Document({
  document: { id, pageContent, metadata, score, location, quotes },
  rank,
}: {
  document: Record<string, unknown>;
  rank: number;
}) {
  const { source = id, ...rest } = isObject(metadata) ? metadata : {};
  return (
    <article className="document">
      <header>
        <span className="rank">{rank}</span>
        <strong className="line">{asText(location || source) || "Document"}</strong>
        <span className="muted small line">
          {Object.entries(rest)
            .filter(([key]) => !OFFSETS.includes(key))
            .map(([key, value]) => `${key} ${asText(value)}`)
            .join(" · ")}
        </span>
        {typeof score === "number" && <span className="chip">score {score.toFixed(2)}</span>}
      </header>
      {Array.isArray(quotes) &&
        quotes.map((quote, index) => (
          <Text key={index} className="quote">
            {asText(quote)}
          </Text>
        ))}
      <Text>{asText(pageContent)}</Text>
    </article>
  );
}

/** Any stored value, laid out by its shape: messages as a conversation, documents as cards, an object as fields. */
export function Value({ value, depth = 0 }: { value: unknown; depth?: number }): ReactNode {
  if (typeof value === "string") return <Text>{value}</Text>;
  if (isMessage(value)) return <Message message={value} />;
  if (Array.isArray(value) && value.length > 0) {
    if (value.every(isMessage)) return <Messages messages={value} />;
    if (value.every(isDocument))
      return value.map((document, index) => <Document key={index} document={document} rank={index + 1} />);
  }
  const fields = isObject(value) ? Object.entries(value) : [];
  if (depth > 1 || fields.length === 0 || fields.length > 50)
    return <Text className="code">{asText(value, Array.isArray(value) && value.every(isFlat) ? 0 : 2)}</Text>;
  return (
    <dl className="fields">
      {fields.map(([key, item]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>
            <Value value={item} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
