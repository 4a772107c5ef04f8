import { bert } from "./bert.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { encodeGguf, type Metadata, type Tensor } from "./gguf.ts";
import { llama } from "./llama.ts";

/** Reads a model's settings. `tensors` is called later, when the weights are there. */
export type Architecture = (checkpoint: Checkpoint) => Promise<{ metadata: Metadata; tensors(): Tensor[] }>;

/** Reads the weights, and gives the GGUF file. */
export type Conversion = () => Promise<ReturnType<typeof encodeGguf>>;

const ARCHITECTURES = new Map([
  ["llama", llama],
  ["bert", bert],
]);
const MOSTLY_Q8_0 = 7;
/** The settings that every architecture needs. Without one, the result would be cached and never load. */
const SIZES = [
  "hidden_size",
  "intermediate_size",
  "max_position_embeddings",
  "num_attention_heads",
  "num_hidden_layers",
  "vocab_size",
];

/** Plans a conversion from the settings alone, so that a model is refused before its weights are downloaded. */
export async function planConversion(checkpoint: Checkpoint): Promise<Conversion> {
  const config = await checkpoint.required<{ model_type?: string; [setting: string]: unknown }>(
    "config.json",
  );
  const architecture = ARCHITECTURES.get(config.model_type ?? "");
  if (!architecture) {
    throw checkpoint.unsupported(
      `its architecture is "${config.model_type}", and Hawser converts only Llama and BERT`,
    );
  }
  if (config.quantization_config) throw checkpoint.unsupported("its weights are already quantised");
  const missing = SIZES.find((key) => !Number.isInteger(config[key]));
  if (missing) throw checkpoint.unsupported(`its config.json has no whole number for ${missing}`);
  const plan = await architecture(checkpoint);
  const general = {
    "general.name": checkpoint.name,
    "general.file_type": MOSTLY_Q8_0,
    "general.quantization_version": 2,
  };
  return async () => {
    await checkpoint.openWeights();
    return encodeGguf({ metadata: { ...plan.metadata, ...general }, tensors: plan.tensors() });
  };
}
