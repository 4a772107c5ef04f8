import type { Checkpoint } from "./checkpoint.ts";
import type { Architecture } from "./convert.ts";
import { F32 } from "./encodings.ts";
import type { Tensor } from "./gguf.ts";
import { convertVocabulary } from "./vocabulary.ts";

interface Rope {
  rope_type?: string;
  type?: string;
  rope_theta?: number;
  factor: number;
  low_freq_factor: number;
  high_freq_factor: number;
  original_max_position_embeddings: number;
}

interface LlamaConfig {
  hidden_act?: string;
  hidden_size: number;
  head_dim?: number | null;
  intermediate_size: number;
  max_position_embeddings: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  num_key_value_heads?: number | null;
  rms_norm_eps?: number;
  rope_theta?: number;
  rope_scaling?: Rope | null;
  rope_parameters?: Rope | null;
  tie_word_embeddings?: boolean;
  vocab_size: number;
}

/** Transformers rotates the two halves of a head against each other, and llama.cpp neighbouring rows. */
function interleaved(rows: number) {
  function apply(head: Float32Array): Float32Array {
    const columns = head.length / rows;
    const result = new Float32Array(head.length);
    for (let row = 0; row < rows; row++) {
      const from = ((row % 2) * (rows / 2) + (row >> 1)) * columns;
      result.set(head.subarray(from, from + columns), row * columns);
    }
    return result;
  }
  return { rearrange: { rows, apply } };
}

/** Llama 3 slows its long waves by `factor`, keeps its short ones, and blends those between. */
function ropeFactors(rope: Rope, base: number, headSize: number): Tensor {
  const { factor, low_freq_factor: low, high_freq_factor: high } = rope;
  const factors = Float32Array.from({ length: headSize / 2 }, (_, pair) => {
    const turns = rope.original_max_position_embeddings / (2 * Math.PI * base ** ((2 * pair) / headSize));
    const kept = Math.min(1, Math.max(0, (turns - low) / (high - low)));
    return 1 / ((1 - kept) / factor + kept);
  });
  return { name: "rope_freqs.weight", shape: [factors.length], encoding: F32, values: () => [factors] };
}

async function chatTemplate(checkpoint: Checkpoint): Promise<string | undefined> {
  type Config = { chat_template?: string | { name: string; template: string }[] | null };
  const given = (await checkpoint.json<Config>("tokenizer_config.json"))?.chat_template;
  const inConfig =
    typeof given === "string" ? given : given?.find(({ name }) => name === "default")?.template;
  return (await checkpoint.text("chat_template.jinja")) ?? inConfig;
}

/** Converts a decoder of the Llama architecture. */
export const llama: Architecture = async (checkpoint) => {
  const config = await checkpoint.required<LlamaConfig>("config.json");
  const rope = config.rope_parameters ?? config.rope_scaling;
  const scaling = rope?.rope_type ?? rope?.type ?? "default";
  if (scaling !== "default" && scaling !== "llama3")
    throw checkpoint.unsupported(`it scales RoPE by "${scaling}"`);
  if ((config.hidden_act ?? "silu") !== "silu")
    throw checkpoint.unsupported(`it activates by "${config.hidden_act}"`);
  const base = rope?.rope_theta ?? config.rope_theta ?? 10_000;
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const ends = (await checkpoint.json<{ eos_token_id?: number | number[] }>("generation_config.json"))
    ?.eos_token_id;

  return {
    metadata: {
      "general.architecture": "llama",
      "llama.block_count": config.num_hidden_layers,
      "llama.context_length": config.max_position_embeddings,
      "llama.embedding_length": config.hidden_size,
      "llama.feed_forward_length": config.intermediate_size,
      "llama.vocab_size": config.vocab_size,
      "llama.attention.head_count": config.num_attention_heads,
      "llama.attention.head_count_kv": config.num_key_value_heads ?? config.num_attention_heads,
      "llama.attention.key_length": headSize,
      "llama.attention.value_length": headSize,
      "llama.attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps ?? 1e-6 },
      "llama.rope.dimension_count": headSize,
      "llama.rope.freq_base": { float: base },
      "tokenizer.chat_template": await chatTemplate(checkpoint),
      ...(await convertVocabulary(checkpoint, config.vocab_size, {
        eot_token_id: [ends].flat().at(-1) ?? undefined,
      })),
    },
    tensors: () => [
      ...(rope && scaling === "llama3" ? [ropeFactors(rope, base, headSize)] : []),
      ...checkpoint.layer("model.embed_tokens", "token_embd"),
      ...Array.from({ length: config.num_hidden_layers }, (_, index) => {
        const from = `model.layers.${index}`;
        const to = `blk.${index}`;
        return [
          checkpoint.layer(`${from}.input_layernorm`, `${to}.attn_norm`),
          checkpoint.layer(`${from}.self_attn.q_proj`, `${to}.attn_q`, interleaved(headSize)),
          checkpoint.layer(`${from}.self_attn.k_proj`, `${to}.attn_k`, interleaved(headSize)),
          checkpoint.layer(`${from}.self_attn.v_proj`, `${to}.attn_v`),
          checkpoint.layer(`${from}.self_attn.o_proj`, `${to}.attn_output`),
          checkpoint.layer(`${from}.post_attention_layernorm`, `${to}.ffn_norm`),
          checkpoint.layer(`${from}.mlp.gate_proj`, `${to}.ffn_gate`),
          checkpoint.layer(`${from}.mlp.up_proj`, `${to}.ffn_up`),
          checkpoint.layer(`${from}.mlp.down_proj`, `${to}.ffn_down`),
        ];
      }).flat(2),
      ...checkpoint.layer("model.norm", "output_norm"),
      ...(config.tie_word_embeddings ? [] : checkpoint.layer("lm_head", "output")),
    ],
  };
};
