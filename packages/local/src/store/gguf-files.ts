import { HawserError } from "@hawser/core";

/** Taken in this order when a repository has several and none is named. */
const PREFERRED = ["Q4_K_M", "Q8_0", "Q5_K_M", "Q4_0", "F16", "BF16"];
const PART = /-\d{5}-of-(\d{5})(?=\.gguf$)/i;

/** Whether `path` holds a model's weights. Vision projectors and importance matrices are GGUF files too. */
export const isGguf = (path: string) => /\.gguf$/i.test(path) && !/mmproj|imatrix\.gguf$/i.test(path);

function whole(model: string, parts: string[]): string[] {
  const count = Number(PART.exec(parts[0]!)?.[1] ?? 1);
  if (parts.length >= count) return parts;
  throw new HawserError(
    "invalid_model",
    `${model} has only ${parts.length} of the ${count} parts of its build: ${parts.join(", ")}. Get the rest, or name another build.`,
  );
}

/** The files of the one build among `paths` that `quant` names, or of the usual one. Large builds come in parts. */
export function chooseGguf(model: string, paths: readonly string[], quant?: string): string[] {
  const builds = Map.groupBy(paths.toSorted(), (path) => path.replace(PART, "").slice(0, -".gguf".length));
  const names = [...builds.keys()];
  const matching = (wanted: string) => {
    const ending = wanted.toLowerCase().replace(/\.gguf$/, "");
    const exact = names.filter((name) => name.toLowerCase() === ending);
    if (exact.length > 0) return exact;
    return names.filter((name) =>
      ["-", ".", "_", "/"].some((mark) => name.toLowerCase().endsWith(mark + ending)),
    );
  };
  const found = quant ? matching(quant) : (PREFERRED.map(matching).find((some) => some.length > 0) ?? names);
  if (found.length === 1) return whole(model, builds.get(found[0]!)!);
  throw new HawserError(
    "invalid_model",
    `${model} does not name one GGUF build. Give the end of a name after a colon, as in owner/name:Q8_0, ` +
      `or the path of a file. There are: ${names.join(", ") || "none"}.`,
  );
}
