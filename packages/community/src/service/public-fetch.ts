import { lookup } from "node:dns/promises";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { pipeline, Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { ServiceError } from "./errors.ts";
import type { Fetch } from "./http.ts";
import { httpUrl } from "./settings.ts";

/** Which addresses may be reached, and how. */
export interface AddressOptions {
  /** Origins that may be private, such as `http://localhost:3000`. Scheme, host and port must all match. */
  allow?: readonly string[];
  /** Gives the IP addresses of a host. The default asks the system. */
  resolve?: (hostname: string) => Promise<string[]>;
  /** Sends one request. It must connect only to `addresses`, which have been checked, and follow no redirect. */
  transport?: (url: URL, init: RequestInit, addresses: string[]) => Promise<Response>;
}

function blockList(family: "ipv4" | "ipv6", ranges: string): BlockList {
  const list = new BlockList();
  for (const [, network = "", bits] of ranges.matchAll(/(\S+)\/(\d+)/g)) {
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

/** IANA's special-purpose ranges, multicast, and the one address that Azure keeps for its hosts. */
const SPECIAL_V4 = blockList(
  "ipv4",
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
   192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_V6 = blockList("ipv6", "2000::/3");
const SPECIAL_V6 = blockList("ipv6", "2001::/23 2001:db8::/32 2002::/16 3fff::/20");
/** An IPv6-only network reaches IPv4 through this prefix, so the address inside is the one that counts. */
const NAT64 = /^64:ff9b::([\da-f]+:[\da-f]+|\d+(\.\d+){3})$/;

function isPublic(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, "ipv4");
  if (isIP(address) !== 6) return false;
  const inside = NAT64.exec(address)?.[1];
  if (inside) return !SPECIAL_V4.check(`::ffff:${inside}`, "ipv6");
  return GLOBAL_V6.check(address, "ipv6") && !SPECIAL_V6.check(address, "ipv6");
}

const systemResolve = async (hostname: string) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

function toResponse(message: IncomingMessage, method: string | undefined): Response {
  const { statusCode: status = 0, headersDistinct } = message;
  const headers = Object.entries(headersDistinct).map(([name, values = []]): [string, string] => [
    name,
    values.join(", "),
  ]);
  if (method === "HEAD" || [204, 205, 304].includes(status)) {
    message.resume();
    return new Response(null, { status, headers });
  }
  const encoding = message.headers["content-encoding"] ?? "";
  const unpack = encoding === "br" ? createBrotliDecompress : /gzip|deflate/.test(encoding) && createUnzip;
  // The reader sees an error of either stream on the last one.
  const body = unpack ? pipeline(message, unpack(), () => {}) : message;
  return new Response(Readable.toWeb(body), { status, headers });
}

/** `fetch` would resolve the name a second time, and could be given another answer. */
async function pinnedTransport(url: URL, init: RequestInit, addresses: string[]): Promise<Response> {
  const known = addresses.map((address) => ({ address, family: isIP(address) }));
  const pinned: LookupFunction = (_hostname, { all }, callback) =>
    all ? callback(null, known) : callback(null, known[0]?.address ?? "", known[0]?.family);
  const prepared = new Request(url, { ...init, signal: null });
  const body = prepared.body ? new Uint8Array(await prepared.arrayBuffer()) : undefined;
  const headers = {
    accept: "*/*",
    "accept-encoding": "gzip, br",
    ...Object.fromEntries(prepared.headers),
    // Node gives a DELETE no length of its own, and the server would take its body for the next request.
    ...(body && { "content-length": body.length }),
  };
  const options = {
    method: init.method,
    headers,
    lookup: pinned,
    agent: false,
    signal: init.signal ?? undefined,
  };
  const message = await new Promise<IncomingMessage>((resolve, reject) =>
    (url.protocol === "https:" ? httpsRequest : httpRequest)(url, options, resolve)
      .on("error", reject)
      .end(body),
  );
  return toResponse(message, init.method);
}

/** A `fetch` for addresses that others choose. It refuses any that is not on the public internet. */
export function publicFetch(options: AddressOptions): Fetch {
  const { allow = [], resolve = systemResolve, transport = pinnedTransport } = options;
  const allowed = new Set(allow.map((origin) => httpUrl(origin, "An allowed origin").origin));
  return async (url, init) => {
    const host = url.hostname.replace(/^\[|\]$/g, "");
    const addresses = isIP(host) ? [host] : await resolve(host);
    if (addresses.length === 0) throw new Error(`${host} has no address.`);
    if (!allowed.has(url.origin) && !addresses.every(isPublic)) {
      const message = `${url.origin} is a private or reserved address, and is not among the allowed origins.`;
      throw new ServiceError("blocked_address", message);
    }
    return transport(url, init, addresses);
  };
}
