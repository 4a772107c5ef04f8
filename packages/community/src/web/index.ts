import { checkCount, type Document, HawserError, type Tool, tool } from "@hawser/core";
import sniff from "html-encoding-sniffer";
import { readHtml } from "../html/text.ts";
import { ServiceError } from "../service/errors.ts";
import { excerpt } from "../service/excerpt.ts";
import { charsetOf, Http, type HttpOptions, type Reply } from "../service/http.ts";
import type { LoadOptions } from "../service/load-options.ts";
import { type AddressOptions, publicFetch } from "../service/public-fetch.ts";
import { environment, httpUrl } from "../service/settings.ts";

/** Options of `WebPageLoader`. `allow` defaults to the origins in `HAWSER_WEB_ALLOW`, between commas. */
export interface WebPageLoaderOptions extends HttpOptions, AddressOptions {
  /** Writes each link's address after its text. The default is false. */
  links?: boolean;
}

/** Options of `webPage`. */
export interface WebPageOptions extends WebPageLoaderOptions {
  /** A longer page is cut, and the model is told so. The default is 20,000. */
  maxCharacters?: number;
}

const TEXT = /^(text\/|application\/([\w.-]+\+)?(json|xml|yaml|javascript))/i;

/** Reads a page in the encoding that a browser would. Text that is not HTML has no `meta` to name one. */
function decode({ bytes, contentType, url }: Reply): string {
  const rules = /html|^$/i.test(contentType) ? { maxPrescanBytes: Infinity } : { xml: true };
  const transportLayerEncodingLabel = charsetOf(contentType);
  const charset = sniff(bytes, { ...rules, transportLayerEncodingLabel, defaultEncoding: "UTF-8" });
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    throw new ServiceError("unexpected_reply", `${url.href} is in an unknown encoding, "${charset}".`);
  }
}

function reader(options: WebPageLoaderOptions) {
  const {
    allow = environment("HAWSER_WEB_ALLOW")
      ?.split(/[\s,]+/)
      .filter(Boolean),
  } = options;
  const fetch = publicFetch({ ...options, allow });
  return async (address: string, signal: AbortSignal | undefined): Promise<Document> => {
    const given = address.trim();
    // People and models leave the scheme out.
    const url = httpUrl(
      /^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/.test(given) ? `https://${given}` : given,
      "A page's address",
    );
    const reply = await new Http(url.host, { ...options, fetch }).send(url, { signal, anyOrigin: true });
    const { contentType } = reply;
    if (contentType && !TEXT.test(contentType)) {
      throw new HawserError("unsupported", `${url.href} is ${contentType}, which is not a page of text.`);
    }
    const content = decode(reply);
    const { title, text } = /html|^$/i.test(contentType)
      ? readHtml(content, options.links ? { base: reply.url } : undefined)
      : { title: "", text: content.trim() };
    if (text === "") {
      throw new ServiceError("unexpected_reply", `${url.href} has no text. It may need scripts to show any.`);
    }
    return { id: url.href, pageContent: text, metadata: { source: reply.url.href, ...(title && { title }) } };
  };
}

/** Web pages as documents, one each. It refuses private addresses, at every redirect. */
export class WebPageLoader {
  readonly #addresses: readonly string[];
  readonly #read: ReturnType<typeof reader>;

  constructor(addresses: string | readonly string[], options: WebPageLoaderOptions = {}) {
    this.#addresses = typeof addresses === "string" ? [addresses] : addresses;
    this.#read = reader(options);
  }

  /** Reads the pages one after another, and fails if any does. */
  async load({ signal }: LoadOptions = {}): Promise<Document[]> {
    const documents: Document[] = [];
    for (const address of this.#addresses) documents.push(await this.#read(address, signal));
    return documents;
  }
}

/** A tool that gives the text of a web page. It refuses private addresses, at every redirect. */
export function webPage(options: WebPageOptions = {}): Tool<string, string> {
  const read = reader(options);
  const limit = checkCount("maxCharacters", options.maxCharacters ?? 20_000);
  return tool({
    name: "web-page",
    description: "Gives the text of the web page at a URL",
    idempotent: true,
    async run(address, { signal }) {
      const { pageContent, metadata } = await read(address, signal);
      return [metadata.title, excerpt(pageContent, limit)].filter(Boolean).join("\n\n");
    },
  });
}
